"use strict";
exports.id = 71;
exports.ids = [71];
exports.modules = {

/***/ 5071:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  BashSession: () => (/* binding */ BashSession),
  BashTimeoutError: () => (/* binding */ BashTimeoutError),
  DEFAULT_MEMORY_SYNC_INTERVAL_MS: () => (/* reexport */ sync_interval/* DEFAULT_MEMORY_SYNC_INTERVAL_MS */.hL),
  MARKER_PATH: () => (/* reexport */ MARKER_PATH),
  MEMORY_FLUSH_TIMEOUT_MS: () => (/* reexport */ MEMORY_FLUSH_TIMEOUT_MS),
  MIN_MEMORY_SYNC_INTERVAL_MS: () => (/* reexport */ sync_interval/* MIN_MEMORY_SYNC_INTERVAL_MS */._3),
  SessionMemoryError: () => (/* reexport */ SessionMemoryError),
  SessionMemoryStores: () => (/* reexport */ SessionMemoryStores),
  betaAgentToolset20260401: () => (/* binding */ betaAgentToolset20260401),
  betaBashTool: () => (/* binding */ betaBashTool),
  betaEditTool: () => (/* binding */ betaEditTool),
  betaGlobTool: () => (/* binding */ betaGlobTool),
  betaGrepTool: () => (/* binding */ betaGrepTool),
  betaReadTool: () => (/* binding */ betaReadTool),
  betaWriteTool: () => (/* binding */ betaWriteTool),
  extractSkillArchive: () => (/* reexport */ extractSkillArchive),
  resolvePath: () => (/* binding */ resolvePath),
  setupSkills: () => (/* reexport */ setupSkills)
});

// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/internal/tslib.mjs
var tslib = __webpack_require__(3364);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/core/error.mjs
var error = __webpack_require__(5064);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/lib/tools/ToolError.mjs
var ToolError = __webpack_require__(7618);
;// CONCATENATED MODULE: ./node_modules/@anthropic-ai/sdk/helpers/beta/json-schema.mjs


/**
 * Creates a Tool with a provided JSON schema that can be passed
 * to the `.toolRunner()` method. The schema is used to automatically validate
 * the input arguments for the tool.
 *
 * Every other field of the tool definition, such as `strict` or `cache_control`,
 * can be passed too and is sent to the API as given.
 */
function betaTool(options) {
    const { name, inputSchema, description, run, ...extraProps } = options;
    if (inputSchema.type !== 'object') {
        throw new Error(`JSON schema for tool "${name}" must be an object, but got ${inputSchema.type}`);
    }
    return {
        ...extraProps,
        type: 'custom',
        name,
        input_schema: inputSchema,
        description,
        run,
        parse: (content) => content,
    };
}
/**
 * Creates a JSON schema output format object from the given JSON schema.
 * If this is passed to the `.parse()` method then the response message will contain a
 * `.parsed_output` property that is the result of parsing the content with the given JSON schema.
 *
 */
function betaJSONSchemaOutputFormat(jsonSchema, options) {
    if (jsonSchema.type !== 'object') {
        throw new Error(`JSON schema for tool must be an object, but got ${jsonSchema.type}`);
    }
    const transform = options?.transform ?? true;
    if (transform) {
        // todo: doing this is arguably necessary, but it does change the schema the user passed in
        // so I'm not sure how we should handle that
        jsonSchema = transformJSONSchema(jsonSchema);
    }
    return {
        type: 'json_schema',
        schema: {
            ...jsonSchema,
        },
        parse: (content) => {
            try {
                return JSON.parse(content);
            }
            catch (error) {
                throw new AnthropicError(`Failed to parse structured output: ${error}`);
            }
        },
    };
}
//# sourceMappingURL=json-schema.mjs.map
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(7075);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(481);
// EXTERNAL MODULE: external "node:worker_threads"
var external_node_worker_threads_ = __webpack_require__(5919);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/internal/secure-fs/node.mjs
var node = __webpack_require__(9048);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
;// CONCATENATED MODULE: ./node_modules/@anthropic-ai/sdk/internal/secure-process/node.mjs
var _Program_parts, _Programs_instances, _Programs_notInside, _Programs_untrusted, _Args_list, _Session_instances, _Session_name, _Session_child, _Session_closed, _Session_waiting, _Session_turn, _Session_exchange, _Session_stop, _Child_instances, _Child_end, _Child_stopping, _Child_isSession, _Child_watchdog, _Child_found, _Child_fail, _Child_finish, _Child_destroyPipes, _Child_stopTree, _Child_left, _Head_chunks, _Head_room, _Answer_marker, _Answer_held;

/**
 * The one way to start a process and to signal one. There is no shell, no bare program name, no inherited environment
 * and no call without a time limit and a cap on the output.
 * POSIX only: on Windows every start is refused.
 */


const MESSAGES = {
    'invalid-argument': 'not an argument this module accepts',
    'cannot-start': 'could not be started',
    'timed-out': 'ran longer than its time limit',
    aborted: 'was aborted',
    'unexpected-exit': 'ended with an exit code that is not expected',
    killed: 'was ended by a signal',
    closed: 'is not running any more',
};
var SecureProcessError = /* @__PURE__ */ (() => {
    class SecureProcessError extends Error {
        /** program: the file name only. Empty in args. */
        constructor(code, program, facts = {}) {
            super((program === '' ? '' : program + ' ') +
                MESSAGES[code] +
                (facts.fact === undefined ? '' : ' (' + facts.fact + ')') +
                (facts.detail ? ': ' + facts.detail : ''), facts.cause === undefined ? undefined : { cause: facts.cause });
            this.name = 'SecureProcessError';
            this.code = code;
            this.exitCode = typeof facts.fact === 'number' ? facts.fact : undefined;
            this.stderr = facts.stderr ?? '';
            this.output = facts.output ?? '';
        }
    }
    return SecureProcessError;
})();
var Program = /* @__PURE__ */ (() => {
    /** A program file to run. Only Programs makes one. */
    class Program {
        constructor(parts) {
            _Program_parts.set(this, void 0);
            (0,tslib/* __classPrivateFieldSet */.G)(this, _Program_parts, parts, "f");
        }
        get parts() {
            return (0,tslib/* __classPrivateFieldGet */.g)(this, _Program_parts, "f");
        }
    }
    _Program_parts = new WeakMap();
    return Program;
})();
/** Makes every Program, none from a directory that untrusted parties can write. It looks at no "#!" line and no cwd. */
var Programs = /* @__PURE__ */ (() => {
    /** Makes every Program, none from a directory that untrusted parties can write. It looks at no "#!" line and no cwd. */
    class Programs {
        constructor(dirs) {
            _Programs_instances.add(this);
            _Programs_notInside.set(this, void 0);
            (0,tslib/* __classPrivateFieldSet */.G)(this, _Programs_notInside, dirs, "f");
        }
        /** dirs: what untrusted parties can write, such as the workdir. */
        static notInside(dirs) {
            return new Programs(dirs);
        }
        /** A fixed absolute path, such as /bin/bash. It must not lead into a notInside directory or through a link in one. */
        async at(path) {
            const name = external_node_path_.basename(path);
            if (!path.startsWith('/'))
                throw invalid('the program is not an absolute path', name);
            const untrusted = await (0,tslib/* __classPrivateFieldGet */.g)(this, _Programs_instances, "m", _Programs_untrusted).call(this, name);
            const places = await placesOf(path).catch((e) => {
                throw cannotStart(name, { errno: errnoOf(e) });
            });
            if (untrusted(places))
                throw invalid('the program is inside a notInside directory, or a link on the way to it is', name);
            return new Program({ file: places[0], argv0: path, name });
        }
        /** The first program of that name on the host PATH, or undefined. What at would refuse is passed over. */
        async find(name) {
            const untrusted = await (0,tslib/* __classPrivateFieldGet */.g)(this, _Programs_instances, "m", _Programs_untrusted).call(this, name);
            for (const dir of keptEntries('PATH', process.env['PATH'] ?? '')) {
                // Not path.join, which takes out a '..' before the links in front of it are followed.
                const places = await placesOf(dir + '/' + name).catch(() => undefined);
                if (places !== undefined && !untrusted(places) && (await isExecutableFile(places[0])))
                    return new Program({ file: places[0], argv0: name, name });
            }
            return undefined;
        }
    }
    _Programs_notInside = new WeakMap(), _Programs_instances = new WeakSet(), _Programs_untrusted = 
    /** Whether one of these places is inside one of the directories. */
    async function _Programs_untrusted(name) {
        const inside = await (0,node/* insideAny */.lM)((0,tslib/* __classPrivateFieldGet */.g)(this, _Programs_notInside, "f")).catch(() => {
            throw invalid('a notInside directory could not be resolved', name);
        });
        return (places) => places.some(inside);
    };
    return Programs;
})();
var Args = /* @__PURE__ */ (() => {
    /** An argument list that only the args tag can build. */
    class Args {
        constructor(list) {
            _Args_list.set(this, void 0);
            (0,tslib/* __classPrivateFieldSet */.G)(this, _Args_list, list, "f");
        }
        get list() {
            return (0,tslib/* __classPrivateFieldGet */.g)(this, _Args_list, "f");
        }
    }
    _Args_list = new WeakMap();
    return Args;
})();
/**
 * A template tag. The literal text is split on whitespace and trusted. Each value is one argument and meets no shell.
 * A value that starts with '-' is refused unless literal text is attached in front of it: --regexp=${pattern}.
 */
function args(strings, ...values) {
    const list = [];
    strings.forEach((literal, i) => {
        const words = literal.split(/[ \t\n\v\f\r]+/);
        // The first word touches the value before it, the last word touches the value after it.
        if (i > 0 && (words.shift() !== '' || (words.length === 0 && i < values.length))) {
            throw invalid('value ' + i + ' must be followed by whitespace');
        }
        const prefix = i < values.length ? words.pop() : '';
        list.push(...words.filter((word) => word !== ''));
        if (i === values.length)
            return;
        const value = values[i];
        const position = 'value ' + (i + 1);
        const text = value instanceof node.TrustedPath || value instanceof node/* SubprocessPath */.jZ ? value.value : value;
        // A value from JSON that nobody looked at can be a number or a list, and the rules below are about strings.
        if (typeof text !== 'string')
            throw invalid(position + ' is not a string, a TrustedPath or a SubprocessPath');
        if (text.includes('\0'))
            throw invalid(position + ' contains a NUL');
        if (/\p{Cs}/u.test(text))
            throw invalid(position + ' is not Unicode text');
        // With nothing but dashes in front, the value would choose the option.
        if (/^-+$/.test(prefix))
            throw invalid(position + ' would name the option itself');
        if (prefix === '' && text.startsWith('-')) {
            throw invalid(position + " starts with '-'. Attach it to literal text, as in --option=${value} or ./${value}");
        }
        list.push(prefix + text);
    });
    return new Args(list);
}
/** Starts the program with an empty stdin, a short list of variables and a fixed PATH, and waits for its end. */
async function run(program, args, options) {
    const name = program.parts.name;
    checkTimeout(options.timeoutMs, name);
    checkMaxBytes(options.maxBytes, name);
    if (options.signal?.aborted)
        throw new SecureProcessError('aborted', name, { cause: options.signal.reason });
    const child = new Child(program.parts, args, { env: minimalEnv(), cwd: options.cwd, isSession: false });
    const stdout = new Head(options.maxBytes);
    const stderr = new Head(STDERR_MAX_BYTES);
    let stopped;
    const stop = (why) => {
        stopped ?? (stopped = why);
        child.stop();
    };
    const unlimit = limits(options, stop);
    child.proc?.stdout?.on('data', (chunk) => {
        stdout.add(chunk);
        if (stdout.overflowed)
            stop('full');
    });
    // Read to the end even when full, so that a noisy child never blocks on a full pipe.
    child.proc?.stderr?.on('data', (chunk) => stderr.add(chunk));
    const ending = await child.ended;
    unlimit();
    const facts = { stderr: stderr.text() };
    if ('errno' in ending)
        throw cannotStart(name, ending);
    if (stopped === 'aborted')
        throw new SecureProcessError('aborted', name, { ...facts, cause: options.signal?.reason });
    if (stopped === 'timed-out')
        throw new SecureProcessError('timed-out', name, { ...facts, output: stdout.text() });
    if (stopped === 'full')
        return { exit: 'truncated', head: stdout.text() };
    if (ending.code === null)
        throw new SecureProcessError('killed', name, { ...facts, fact: ending.signal ?? 'unknown' });
    if (!Object.hasOwn(options.exits, ending.code))
        throw new SecureProcessError('unexpected-exit', name, { ...facts, fact: ending.code });
    return { exit: options.exits[ending.code], stdout: stdout.text() };
}
/** A program that stays, such as a shell, and answers one exchange after the other. */
var Session = /* @__PURE__ */ (() => {
    /** A program that stays, such as a shell, and answers one exchange after the other. */
    class Session {
        constructor(program, args, options) {
            _Session_instances.add(this);
            _Session_name.set(this, void 0);
            _Session_child.set(this, void 0);
            _Session_closed.set(this, false);
            _Session_waiting.set(this, void 0);
            _Session_turn.set(this, Promise.resolve());
            (0,tslib/* __classPrivateFieldSet */.G)(this, _Session_name, program.parts.name, "f");
            const child = new Child(program.parts, args, {
                env: sessionEnv(options.env),
                cwd: options.cwd,
                isSession: true,
            });
            (0,tslib/* __classPrivateFieldSet */.G)(this, _Session_child, child, "f");
            for (const name of ['stdout', 'stderr'])
                child.proc?.[name]?.on('data', (chunk) => {
                    const waiting = (0,tslib/* __classPrivateFieldGet */.g)(this, _Session_waiting, "f");
                    // Output that nobody waits for, such as a background job's, is read and dropped, so that its writer never blocks.
                    waiting?.[name].add(chunk);
                    if (waiting?.stdout.rest !== undefined && waiting.stderr.rest !== undefined)
                        waiting.resolve();
                });
            void child.ended.then((ending) => {
                const fact = 'errno' in ending ? ending.errno : ending.code ?? ending.signal ?? 'unknown';
                return (0,tslib/* __classPrivateFieldGet */.g)(this, _Session_instances, "m", _Session_stop).call(this, typeof fact === 'number' ? 'unexpected-exit' : 'killed', { fact });
            });
        }
        /** Rejects if the child cannot be started. */
        static async start(program, args, options) {
            const session = new Session(program, args, options);
            if ((0,tslib/* __classPrivateFieldGet */.g)(session, _Session_child, "f").proc?.pid === undefined) {
                const ending = await (0,tslib/* __classPrivateFieldGet */.g)(session, _Session_child, "f").ended;
                if ('errno' in ending)
                    throw cannotStart((0,tslib/* __classPrivateFieldGet */.g)(session, _Session_name, "f"), ending);
            }
            return session;
        }
        /** True from a time limit, an abort, close() or the exit of the child on. */
        get closed() {
            return (0,tslib/* __classPrivateFieldGet */.g)(this, _Session_closed, "f") || (0,tslib/* __classPrivateFieldGet */.g)(this, _Session_child, "f").exited;
        }
        /**
         * Writes what input returns, then reads stdout and stderr, each up to the marker and the end of its line.
         * Calls run one at a time. A time limit, an abort or the end of the child closes the session.
         */
        exchange(input, options) {
            const answer = (0,tslib/* __classPrivateFieldGet */.g)(this, _Session_turn, "f").then(() => (0,tslib/* __classPrivateFieldGet */.g)(this, _Session_instances, "m", _Session_exchange).call(this, input, options));
            (0,tslib/* __classPrivateFieldSet */.G)(this, _Session_turn, answer.then(() => { }).catch(() => { }), "f");
            return answer;
        }
        /** Stops the child and what it started, any number of times. Settles once they are gone, and never rejects. */
        close() {
            return (0,tslib/* __classPrivateFieldGet */.g)(this, _Session_instances, "m", _Session_stop).call(this, 'closed');
        }
    }
    _Session_name = new WeakMap(), _Session_child = new WeakMap(), _Session_closed = new WeakMap(), _Session_waiting = new WeakMap(), _Session_turn = new WeakMap(), _Session_instances = new WeakSet(), _Session_exchange = async function _Session_exchange(input, options) {
        checkTimeout(options.timeoutMs, (0,tslib/* __classPrivateFieldGet */.g)(this, _Session_name, "f"));
        checkMaxBytes(options.maxBytes, (0,tslib/* __classPrivateFieldGet */.g)(this, _Session_name, "f"));
        // Nothing has been written yet, so the session is still good for the next call.
        if (options.signal?.aborted)
            throw new SecureProcessError('aborted', (0,tslib/* __classPrivateFieldGet */.g)(this, _Session_name, "f"), { cause: options.signal.reason });
        // Fresh for every call, and nothing in it needs quoting in a shell. This rules out a match by accident, not one on
        // purpose: the child can read the marker, and so can whatever an earlier call left running.
        const marker = 'end-' + external_node_crypto_.randomBytes(16).toString('hex');
        const text = input(marker);
        if (/\p{Cs}/u.test(text))
            throw invalid('input is not Unicode text', (0,tslib/* __classPrivateFieldGet */.g)(this, _Session_name, "f"));
        if (this.closed) {
            await (0,tslib/* __classPrivateFieldGet */.g)(this, _Session_instances, "m", _Session_stop).call(this, 'closed');
            throw new SecureProcessError('closed', (0,tslib/* __classPrivateFieldGet */.g)(this, _Session_name, "f"));
        }
        const stdout = new Answer(marker, options.maxBytes);
        const stderr = new Answer(marker, options.maxBytes);
        let unlimit = () => { };
        try {
            await new Promise((resolve, reject) => {
                (0,tslib/* __classPrivateFieldSet */.G)(this, _Session_waiting, { stdout, stderr, resolve, reject }, "f");
                unlimit = limits(options, (why) => void (0,tslib/* __classPrivateFieldGet */.g)(this, _Session_instances, "m", _Session_stop).call(this, why, { cause: options.signal?.reason }));
                (0,tslib/* __classPrivateFieldGet */.g)(this, _Session_child, "f").proc.stdin.write(text);
            });
        }
        finally {
            unlimit();
            (0,tslib/* __classPrivateFieldSet */.G)(this, _Session_waiting, undefined, "f");
        }
        const rest = stdout.rest;
        return stdout.output.overflowed || stderr.output.overflowed ?
            { stdoutHead: stdout.text(), stderrHead: stderr.text(), rest, truncated: true }
            : { stdout: stdout.text(), stderr: stderr.text(), rest, truncated: false };
    }, _Session_stop = function _Session_stop(why, facts = {}) {
        const gone = (0,tslib/* __classPrivateFieldGet */.g)(this, _Session_child, "f").ended.then(() => { });
        if ((0,tslib/* __classPrivateFieldGet */.g)(this, _Session_closed, "f"))
            return gone;
        (0,tslib/* __classPrivateFieldSet */.G)(this, _Session_closed, true, "f");
        (0,tslib/* __classPrivateFieldGet */.g)(this, _Session_child, "f").stop();
        const waiting = (0,tslib/* __classPrivateFieldGet */.g)(this, _Session_waiting, "f");
        (0,tslib/* __classPrivateFieldSet */.G)(this, _Session_waiting, undefined, "f");
        if (waiting) {
            const texts = { output: waiting.stdout.text(), stderr: waiting.stderr.text() };
            const failure = new SecureProcessError(why, (0,tslib/* __classPrivateFieldGet */.g)(this, _Session_name, "f"), { ...facts, ...texts });
            void gone.then(() => waiting.reject(failure));
        }
        return gone;
    };
    return Session;
})();
// The children have a session of their own, so the end of the host does not reach them by itself. The exit hook stops
// them, and the watchdogs do if a signal kills the host: a signal handler would change what the signal does to it.
const live = new Set();
const stopAll = () => {
    sweep([...live], LINUX ? procTable : () => []);
};
/**
 * A listing misses what starts while it is made. So on Linux another one follows until it adds nothing, because a
 * process that got SIGKILL starts no more.
 */
function sweep(children, list) {
    const end = performance.now() + REAP_MS;
    let more = true;
    while (more) {
        const table = list();
        more = children.map((child) => child.sweep(table)).includes(true) && LINUX && performance.now() < end;
    }
}
var Child = /* @__PURE__ */ (() => {
    /** One spawned process and what it started. */
    class Child {
        constructor(program, args, options) {
            _Child_instances.add(this);
            /** True from the moment the child itself is gone, even if something else still holds its pipes. */
            this.exited = false;
            _Child_end.set(this, void 0);
            _Child_stopping.set(this, void 0);
            _Child_isSession.set(this, void 0);
            /** Kills the group once this process is gone. */
            _Child_watchdog.set(this, void 0);
            /** What the sweep signaled, by pid. */
            _Child_found.set(this, new Map());
            this.ended = new Promise((resolve) => ((0,tslib/* __classPrivateFieldSet */.G)(this, _Child_end, resolve, "f")));
            (0,tslib/* __classPrivateFieldSet */.G)(this, _Child_isSession, options.isSession, "f");
            if (process.platform === 'win32') {
                this.exited = true;
                (0,tslib/* __classPrivateFieldGet */.g)(this, _Child_end, "f").call(this, { errno: undefined, detail: 'Windows is not supported' });
                return;
            }
            const cwd = options.cwd.value;
            try {
                this.proc = external_node_child_process_.spawn(program.file, [...args.list], {
                    argv0: program.argv0,
                    cwd,
                    env: options.env,
                    // A new session: the child leads a group that can be signaled as one, and has no terminal to prompt on.
                    detached: true,
                    stdio: [options.isSession ? 'pipe' : 'ignore', 'pipe', 'pipe'],
                    shell: false,
                });
            }
            catch (e) {
                (0,tslib/* __classPrivateFieldGet */.g)(this, _Child_instances, "m", _Child_fail).call(this, errnoOf(e), cwd);
                return;
            }
            const proc = this.proc;
            proc.once('error', (e) => (0,tslib/* __classPrivateFieldGet */.g)(this, _Child_instances, "m", _Child_fail).call(this, errnoOf(e), cwd));
            if (proc.pid === undefined)
                return;
            // A stream error with no listener would end the host process. A broken pipe only means that the child went away.
            for (const pipe of proc.stdio)
                pipe?.on('error', () => { });
            if (live.size === 0)
                process.on('exit', stopAll);
            live.add(this);
            proc.once('exit', (code, signal) => {
                this.exited = true;
                // What the child wrote last is still in the pipes, and they end once it is read. Only a process that no sweep
                // finds can keep them open.
                const drain = setTimeout(() => (0,tslib/* __classPrivateFieldGet */.g)(this, _Child_instances, "m", _Child_destroyPipes).call(this), DRAIN_MS);
                const read = new Promise((resolve) => proc.once('close', resolve));
                void Promise.all([read, (0,tslib/* __classPrivateFieldGet */.g)(this, _Child_instances, "m", _Child_stopTree).call(this)]).then(() => {
                    clearTimeout(drain);
                    (0,tslib/* __classPrivateFieldGet */.g)(this, _Child_instances, "m", _Child_finish).call(this, { code, signal });
                });
            });
            try {
                // Its stdin ends when this process does, whatever ends it.
                (0,tslib/* __classPrivateFieldSet */.G)(this, _Child_watchdog, external_node_child_process_.spawn('/bin/sh', ['-c', 'read _; kill -KILL -$0', String(proc.pid)], {
                    cwd: '/',
                    env: {},
                    detached: true,
                    stdio: ['pipe', 'ignore', 'ignore'],
                }), "f");
                (0,tslib/* __classPrivateFieldGet */.g)(this, _Child_watchdog, "f").on('error', () => { });
            }
            catch {
                // The child runs without one.
            }
        }
        /** Stops the child and what it started, any number of times. */
        stop() {
            // The pipes stay open until the end: a writer would die of a broken pipe, and the shell that started it would go on.
            if (this.proc?.pid !== undefined)
                void (0,tslib/* __classPrivateFieldGet */.g)(this, _Child_instances, "m", _Child_stopTree).call(this).then(() => (0,tslib/* __classPrivateFieldGet */.g)(this, _Child_instances, "m", _Child_destroyPipes).call(this));
        }
        /**
         * Sends SIGKILL to the group and to every process in the table that descends from the leader or (Linux) is in its
         * session. For a Session, returns whether one of them is new.
         */
        sweep(table) {
            const leader = this.proc.pid;
            // Until the leader is reaped the number is ours. After that it stays reserved while its group or its session has
            // members, so a process that answers to it now is a stranger.
            const ours = !this.exited || !send(leader, 0);
            const found = new Map();
            for (let before = -1; before !== found.size;) {
                before = found.size;
                for (const proc of table) {
                    if (found.has(proc.ppid) || (ours && (proc.ppid === leader || proc.session === leader)))
                        found.set(proc.pid, proc);
                }
            }
            const before = (0,tslib/* __classPrivateFieldGet */.g)(this, _Child_found, "f");
            (0,tslib/* __classPrivateFieldSet */.G)(this, _Child_found, new Map([...before, ...found]), "f");
            // To each by its own number as well, or one that leaves the group right after the listing would get none.
            // One that belongs to another user does not count: it goes on, and so would the listings.
            const sent = (ours ? [-leader, ...found.keys()] : []).filter((pid) => send(pid, 'SIGKILL') || !send(pid, 0));
            return (0,tslib/* __classPrivateFieldGet */.g)(this, _Child_isSession, "f") && sent.some((pid) => found.has(pid) && !before.has(pid));
        }
    }
    _Child_end = new WeakMap(), _Child_stopping = new WeakMap(), _Child_isSession = new WeakMap(), _Child_watchdog = new WeakMap(), _Child_found = new WeakMap(), _Child_instances = new WeakSet(), _Child_fail = function _Child_fail(errno, cwd) {
        this.exited = true;
        // ENOENT does not say which of the two is missing. The look does not go through the thread pool: no limit of the
        // caller's covers a wait for that.
        let isDir = false;
        try {
            isDir = external_node_fs_.statSync(cwd).isDirectory();
        }
        catch { }
        (0,tslib/* __classPrivateFieldGet */.g)(this, _Child_end, "f").call(this, isDir ? { errno } : { errno, detail: 'the working directory is missing' });
    }, _Child_finish = function _Child_finish(ending) {
        live.delete(this);
        if (live.size === 0)
            process.off('exit', stopAll);
        (0,tslib/* __classPrivateFieldGet */.g)(this, _Child_watchdog, "f")?.kill('SIGKILL');
        (0,tslib/* __classPrivateFieldGet */.g)(this, _Child_end, "f").call(this, ending);
    }, _Child_destroyPipes = function _Child_destroyPipes() {
        for (const pipe of this.proc?.stdio ?? [])
            pipe?.destroy();
    }, _Child_stopTree = function _Child_stopTree() {
        return ((0,tslib/* __classPrivateFieldSet */.G)(this, _Child_stopping, (0,tslib/* __classPrivateFieldGet */.g)(this, _Child_stopping, "f") ?? (async () => {
            // Once a parent is gone, nothing leads to a child that left the group, and a ps has nothing to go by.
            const listed = (0,tslib/* __classPrivateFieldGet */.g)(this, _Child_isSession, "f") && (LINUX || !this.exited);
            const table = listed && !LINUX ? await psTable() : [];
            sweep([this], listed && LINUX ? procTable : () => table);
            // So that the leader and what was listed are gone when the call returns. A process that is stuck in the kernel
            // does not die on time, and the caller's time limit still has to hold.
            const end = performance.now() + REAP_MS;
            while ((0,tslib/* __classPrivateFieldGet */.g)(this, _Child_instances, "m", _Child_left).call(this) && performance.now() < end)
                await new Promise((resolve) => setTimeout(resolve, POLL_MS));
            if (!this.exited)
                (0,tslib/* __classPrivateFieldGet */.g)(this, _Child_instances, "m", _Child_finish).call(this, { code: null, signal: null });
        })(), "f"));
    }, _Child_left = function _Child_left() {
        // A process that has ended answers to signal 0 until it is reaped, and in a container nobody may ever reap it.
        // So Linux looks at the state.
        const runs = ({ pid, start }) => {
            const proc = LINUX ? readProc(pid) : undefined;
            return LINUX ? proc?.start === start && !proc.over : send(pid, 0);
        };
        return !this.exited || [...(0,tslib/* __classPrivateFieldGet */.g)(this, _Child_found, "f").values()].some(runs) || (!LINUX && send(-this.proc.pid, 0));
    };
    return Child;
})();
function readProc(pid) {
    try {
        const stat = external_node_fs_.readFileSync('/proc/' + pid + '/stat', 'latin1');
        // The name, in brackets, can hold anything. After the last bracket come the state, the parent, the group and the
        // session. The start time is the 20th.
        const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
        return {
            pid: Number(pid),
            ppid: Number(fields[1]),
            session: Number(fields[3]),
            start: fields[19],
            over: fields[0] === 'Z' || fields[0] === 'X',
        };
    }
    catch {
        return undefined; // it is gone
    }
}
/** Linux. Starts no process and does not wait, so the exit hook can use it too. */
function procTable() {
    try {
        // A /proc that was mounted for another pid namespace has other numbers for the same processes, so a signal would
        // go to a stranger.
        if (external_node_fs_.readlinkSync('/proc/self') !== String(process.pid))
            return [];
        return external_node_fs_.readdirSync('/proc').flatMap((name) => (/^\d+$/.test(name) ? readProc(name) ?? [] : []));
    }
    catch {
        return [];
    }
}
/** Elsewhere. Some ps read "pid=,ppid=" as one column with a heading, so each has its own -o. */
function psTable() {
    return new Promise((resolve) => {
        const options = {
            cwd: '/',
            env: { LC_ALL: 'C', TZ: 'UTC' },
            timeout: PS_MS,
            killSignal: 'SIGKILL',
        };
        external_node_child_process_.execFile('/bin/ps', ['-A', '-o', 'pid=', '-o', 'ppid=', '-o', 'lstart='], options, (_error, stdout) => resolve([...stdout.matchAll(/^\s*(\d+)\s+(\d+)\s+(.+)$/gm)].map(([, pid, ppid, start]) => ({
            pid: Number(pid),
            ppid: Number(ppid),
            session: -1,
            start: start,
            over: false,
        }))));
    }).catch(() => []);
}
/** False: it did not get the signal. With 0, which only asks: nobody is there. */
function send(pid, signal) {
    if (!(Math.abs(pid) > 1))
        return false; // 0 is this process's own group, 1 is init, -1 is everything this user runs
    try {
        return process.kill(pid, signal);
    }
    catch (e) {
        return signal === 0 && errnoOf(e) === 'EPERM'; // somebody is there, and belongs to another user
    }
}
// Node adds NODE_V8_COVERAGE from its own environment unless the map has the key. A key with no value is not passed on.
const firstVars = () => ({ PATH: FALLBACK_PATH, NODE_V8_COVERAGE: undefined });
/** A short allow-list and a fixed PATH. No HOME. */
function minimalEnv() {
    const vars = firstVars();
    for (const name of ['LANG', 'LC_ALL', 'LC_CTYPE', 'TZ', 'TMPDIR'])
        vars[name] = process.env[name];
    return vars;
}
function sessionEnv(env) {
    for (const [name, value] of Object.entries(env.kind === 'exactly' ? env.vars : env.add ?? {})) {
        if (/^$|[=\0]/.test(name) || value.includes('\0'))
            throw invalid("a variable has an empty name, '=' or a NUL in its name, or a NUL in its value");
    }
    const given = env.kind === 'exactly' ?
        env.vars
        : {
            ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !env.names.some((entry) => entry.endsWith('*') ? name.startsWith(entry.slice(0, -1)) : name === entry))),
            ...env.add,
        };
    const vars = firstVars();
    for (const [name, value] of Object.entries(given)) {
        // A variable of the loader's of which nothing is left is not passed on.
        vars[name] =
            name === 'PATH' || LOADER_PATH.test(name) || LOADER_FILES.test(name) ?
                keptEntries(name, value).join(':') || (name === 'PATH' ? FALLBACK_PATH : undefined)
                : value;
    }
    return vars;
}
// Where the loader looks for the libraries of a program, and which files it pulls in, before the program runs a line of
// its own. The DYLD_ names are those of macOS.
const LOADER_PATH = /^(LD_LIBRARY|DYLD_([A-Z]+_)?(LIBRARY|FRAMEWORK))_PATH$/;
const LOADER_FILES = /^(LD_PRELOAD|LD_AUDIT|DYLD_INSERT_LIBRARIES)$/;
/**
 * An empty or relative entry means the working directory. glibc takes ';' in its search path too, ' ' in LD_PRELOAD.
 * It looks for a file name with no slash on that path, not in the working directory, so it stays.
 */
const keptEntries = (name, value) => value
    .split(LOADER_PATH.test(name) ? /[:;]/
    : name === 'LD_PRELOAD' ? /[: ]/
        : ':')
    .filter((entry) => entry.startsWith('/') || (/^LD_(PRELOAD|AUDIT)$/.test(name) && /^[^/]+$/.test(entry)));
// String sequences (DCS, SOS, OSC, PM, APC) end at BEL, at ST or with their line, so none swallows the rest.
// Every ESC and C1 character is matched by some branch, so the text that is left cannot form a sequence again.
const UNPRINTABLE = new RegExp([
    '\\x1b[PX\\]^_][^\\x07\\x1b\\x9c\\n]*(?:\\x07|\\x1b\\\\|\\x9c)?',
    '\\x1b\\[[0-?]*[ -/]*[@-~]', // CSI
    '\\x1b[ -/]*[0-~]', // every other escape
    '[\\x00-\\x08\\x0b-\\x1f\\x7f-\\x9f]', // control characters, except tab and newline
].join('|'), 'g');
const toText = (bytes) => new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes).replace(UNPRINTABLE, '');
var Head = /* @__PURE__ */ (() => {
    /** Keeps the first bytes and counts the rest as overflow. */
    class Head {
        constructor(maxBytes) {
            _Head_chunks.set(this, []);
            _Head_room.set(this, void 0);
            this.overflowed = false;
            (0,tslib/* __classPrivateFieldSet */.G)(this, _Head_room, maxBytes, "f");
        }
        add(chunk) {
            if (chunk.length > (0,tslib/* __classPrivateFieldGet */.g)(this, _Head_room, "f"))
                this.overflowed = true;
            if ((0,tslib/* __classPrivateFieldGet */.g)(this, _Head_room, "f") === 0)
                return;
            (0,tslib/* __classPrivateFieldGet */.g)(this, _Head_chunks, "f").push(chunk.subarray(0, (0,tslib/* __classPrivateFieldGet */.g)(this, _Head_room, "f")));
            (0,tslib/* __classPrivateFieldSet */.G)(this, _Head_room, (0,tslib/* __classPrivateFieldGet */.g)(this, _Head_room, "f") - Math.min(chunk.length, (0,tslib/* __classPrivateFieldGet */.g)(this, _Head_room, "f")), "f");
        }
        text() {
            return toText(Buffer.concat((0,tslib/* __classPrivateFieldGet */.g)(this, _Head_chunks, "f")));
        }
    }
    _Head_chunks = new WeakMap(), _Head_room = new WeakMap();
    return Head;
})();
var Answer = /* @__PURE__ */ (() => {
    /** What one stream brings of an exchange. */
    class Answer {
        constructor(marker, maxBytes) {
            _Answer_marker.set(this, void 0);
            /** From the marker on. Until it comes, the last bytes, which may be its start. */
            _Answer_held.set(this, Buffer.alloc(0));
            this.output = new Head(maxBytes);
            (0,tslib/* __classPrivateFieldSet */.G)(this, _Answer_marker, marker, "f");
        }
        add(chunk) {
            if (this.rest !== undefined)
                return;
            const bytes = Buffer.concat([(0,tslib/* __classPrivateFieldGet */.g)(this, _Answer_held, "f"), chunk]);
            const at = bytes.indexOf((0,tslib/* __classPrivateFieldGet */.g)(this, _Answer_marker, "f"));
            const before = at < 0 ? Math.max(0, bytes.length - (0,tslib/* __classPrivateFieldGet */.g)(this, _Answer_marker, "f").length + 1) : at;
            this.output.add(bytes.subarray(0, before));
            (0,tslib/* __classPrivateFieldSet */.G)(this, _Answer_held, bytes.subarray(before), "f");
            if (at < 0)
                return;
            const line = (0,tslib/* __classPrivateFieldGet */.g)(this, _Answer_held, "f").subarray((0,tslib/* __classPrivateFieldGet */.g)(this, _Answer_marker, "f").length, (0,tslib/* __classPrivateFieldGet */.g)(this, _Answer_marker, "f").length + REST_MAX_BYTES);
            const end = line.indexOf('\n');
            if (end >= 0 || line.length === REST_MAX_BYTES)
                this.rest = toText(line.subarray(0, end < 0 ? line.length : end));
        }
        /** The output. If the marker never came, all that did. */
        text() {
            if (!(0,tslib/* __classPrivateFieldGet */.g)(this, _Answer_held, "f").includes((0,tslib/* __classPrivateFieldGet */.g)(this, _Answer_marker, "f")))
                this.output.add((0,tslib/* __classPrivateFieldGet */.g)(this, _Answer_held, "f"));
            return this.output.text();
        }
    }
    _Answer_marker = new WeakMap(), _Answer_held = new WeakMap();
    return Answer;
})();
function checkTimeout(timeoutMs, program) {
    if (typeof timeoutMs !== 'number' || !(timeoutMs >= 1 && timeoutMs <= MAX_TIMEOUT_MS)) {
        throw invalid('timeoutMs must be a number from 1 to ' + MAX_TIMEOUT_MS, program);
    }
}
/** 0 is a cap like any other. */
function checkMaxBytes(maxBytes, program) {
    if (!(Number.isSafeInteger(maxBytes) && maxBytes >= 0))
        throw invalid('maxBytes must be a whole number that is not negative', program);
}
function limits(options, stop) {
    // After a busy event loop the timer runs before the pipes are read, and the child may be done.
    let late;
    const timer = setTimeout(() => (late = setImmediate(() => stop('timed-out'))), options.timeoutMs);
    const onAbort = () => stop('aborted');
    options.signal?.addEventListener('abort', onAbort, { once: true });
    return () => {
        clearTimeout(timer);
        clearImmediate(late);
        options.signal?.removeEventListener('abort', onAbort);
    };
}
const invalid = (detail, program = '') => new SecureProcessError('invalid-argument', program, { detail });
const cannotStart = (name, ending) => new SecureProcessError('cannot-start', name, { fact: ending.errno, detail: ending.detail });
const errnoOf = (e) => e instanceof node/* SecureFSError */.lr ? e.errno : e?.code;
async function isExecutableFile(path) {
    const st = await external_node_fs_.promises.stat(path).catch(() => undefined);
    if (!st?.isFile())
        return false;
    return external_node_fs_.promises.access(path, external_node_fs_.constants.X_OK).then(() => true, () => false);
}
/** Where a path leads, then where each link on the way sits. Fails if nothing is there. */
async function placesOf(path) {
    await external_node_fs_.promises.stat(path);
    return (0,node/* resolveTrusted */.UM)(path);
}
const LINUX = globalThis.process?.platform === 'linux';
const STDERR_MAX_BYTES = 8 * 1024;
const REST_MAX_BYTES = 1024;
const MAX_TIMEOUT_MS = 2 ** 31 - 1; // setTimeout turns anything larger into 1 ms
const DRAIN_MS = 2000; // how long a process outside the group may hold the pipes open after the child has exited
const REAP_MS = 2000; // how long what got SIGKILL has to disappear before the call returns without it
const POLL_MS = 20; // how often that wait looks whether they are gone
const PS_MS = 500; // how long the listing may take where it needs a process of its own
// The PATH of every child process of run, and of a session with nothing left of its own. To glibc and to bash an empty
// PATH means the working directory, and without one bash takes the PATH it was built with.
const FALLBACK_PATH = '/usr/bin:/bin';
//# sourceMappingURL=node.mjs.map
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/internal/utils/abort.mjs
var abort = __webpack_require__(9612);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/internal/utils/async-queue.mjs
var async_queue = __webpack_require__(8100);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/internal/utils/promise.mjs
var promise = __webpack_require__(7793);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(8522);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/internal/errors.mjs
var errors = __webpack_require__(2533);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/internal/shims.mjs
var shims = __webpack_require__(3150);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/internal/utils/log.mjs
var utils_log = __webpack_require__(7412);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/internal/utils/uuid.mjs
var uuid = __webpack_require__(7299);
;// CONCATENATED MODULE: ./node_modules/@anthropic-ai/sdk/tools/agent-toolset/skills.mjs
/**
 * Node-only skill plumbing for the agent toolset: downloading a session
 * agent's skills into the workdir and extracting the archives. Kept in its own
 * file because it is a distinct concern from the tool implementations in
 * `node.ts` — distinct enough, and large enough, to review on its own.
 */







const ROOT_OPTIONS = { replacedFiles: 'owner-only' };
const SKILL_LIMITS = { maxEntries: 10000, maxTotalBytes: 2 ** 30 };
async function setupSkills(ctx, signal) {
    const { client, sessionId } = ctx;
    if (!client)
        return async () => { };
    const log = (0,utils_log/* loggerFor */.WG)(client);
    let session = ctx.session;
    if (!session) {
        if (sessionId === undefined)
            return async () => { };
        log.warn('AgentToolContext.sessionId is deprecated and costs an extra session fetch; ' +
            'fetch the session once and set `session` instead', { component: 'agent-tool-context' });
        // The sessions/skills resources inject their anthropic-beta headers
        // (managed-agents / skills) themselves — no need to pass `betas` here.
        session = await client.beta.sessions.retrieve(sessionId);
    }
    const workdir = node.TrustedPath.trust(ctx.workdir);
    const created = new Map();
    for (const skill of skillsWithSubagents(session.agent)) {
        try {
            const params = { skill_id: skill.skill_id };
            const version = await client.beta.skills.versions.retrieve(skill.version, params, { signal });
            if (created.has(version.name)) {
                log.warn(`an earlier skill has the name ${JSON.stringify(version.name)}; skipping`, {
                    component: 'agent-tool-context',
                    skill_id: skill.skill_id,
                });
                continue;
            }
            const dest = workdir.child('skills').child(version.name);
            // `skill.version` may be the alias `"latest"`, which only the retrieve
            // endpoint resolves; download by the concrete id it returned.
            const resp = await client.beta.skills.versions.download(version.id, params, { signal });
            const skills = await (await node/* Root */.bL.ensure(workdir, ROOT_OPTIONS)).ensureRoot('skills');
            await install(resp, skills, `${version.name}/`);
            created.set(version.name, skills);
            log.info('downloaded skill', {
                component: 'agent-tool-context',
                skill_id: skill.skill_id,
                version: version.id,
                dest: dest.value,
            });
        }
        catch (e) {
            if (signal?.aborted)
                break;
            log.warn('failed to download skill', {
                component: 'agent-tool-context',
                skill_id: skill.skill_id,
                error: String(e),
            });
        }
    }
    return async () => {
        for (const [name, skills] of created) {
            await skills.removeTree(name).catch((e) => {
                log.warn('failed to clean up skill', { component: 'agent-tool-context', name, error: String(e) });
            });
        }
    };
}
function skillsWithSubagents({ skills, multiagent }) {
    const subagents = multiagent?.type === 'coordinator' ? multiagent.agents
        : multiagent?.type === 'multiagent_20261001' ?
            [multiagent.subagents, multiagent.workflows].flatMap((member) => member.type === 'enabled' ? member.predefined_agents : [])
            : [];
    const all = [...skills, ...subagents.flatMap((agent) => (agent.type === 'agent' ? agent.skills : []))];
    return all.filter((skill, i) => all.findIndex(({ skill_id }) => skill_id === skill.skill_id) === i);
}
/**
 * Extract a skill download (a zip archive) into the directory `dest`, without the
 * archive's single wrapper directory, so files land at `dest/SKILL.md`. What the
 * archive has at its top level replaces what `dest` has under the same name.
 *
 * A connection that drops during the download raises an `APIConnectionError`.
 */
async function extractSkillArchive(resp, dest) {
    try {
        await install(resp, node/* Root */.bL.at(node.TrustedPath.trust(dest), ROOT_OPTIONS), '');
    }
    catch (e) {
        if (e instanceof error/* AnthropicError */.pJ || (0,errors/* isAbortError */.zf)(e))
            throw e;
        throw new error/* AnthropicError */.pJ(`cannot extract the skill archive: ${(0,errors/* castToError */.rW)(e).message}`, { cause: e });
    }
}
/** Puts `prefix` in front of every path, and replaces nothing until the whole archive is written. */
async function install(resp, into, prefix) {
    if (!resp.body) {
        throw new error/* AnthropicError */.pJ('skill download response had no body');
    }
    const chunks = [];
    for await (const chunk of (0,shims/* iterBody */.LK)(resp.body))
        chunks.push(chunk);
    const files = readZip(Buffer.concat(chunks)).filter(({ name }) => !name.endsWith('/'));
    const wrapper = files[0]?.name.split('/')[0] + '/';
    const skipped = files.every(({ name }) => name.startsWith(wrapper)) ? wrapper.length : 0;
    async function* entries() {
        for (const { name, executable, read } of files) {
            yield {
                path: `new/${prefix}${name.slice(skipped)}`,
                kind: 'file',
                executable,
                content: await read(),
            };
        }
    }
    const work = `.skill-${(0,uuid/* uuid4 */.e)()}`;
    const staged = await into.writeTree(work, entries(), SKILL_LIMITS);
    try {
        const topLevel = { ifUnlistable: 'refuse', maxEntries: null, maxDepth: 1 };
        await staged.walk('new', topLevel, async (entry) => {
            const name = entry.path.slice('new/'.length);
            await into.rename(name, `${work}/old/${name}`).catch(async (e) => {
                // overlayfs cannot rename a directory of a lower layer, such as one from a container image.
                if (e.errno === 'EXDEV')
                    await into.removeTree(name);
                else if (e.code !== 'not-found')
                    throw e;
            });
            await into.rename(`${work}/${entry.path}`, name);
        });
    }
    finally {
        await staged.destroy().catch(() => { });
    }
}
/** Supports stored and deflated members. */
function readZip(zip) {
    const end = zip.lastIndexOf('PK\x05\x06');
    if (end < 0)
        throw new error/* AnthropicError */.pJ('the skill archive is not a zip archive');
    let at = zip.readUInt32LE(end + 16);
    return Array.from({ length: zip.readUInt16LE(end + 10) }, () => {
        const stored = zip.readUInt16LE(at + 10) === 0;
        const size = zip.readUInt32LE(at + 20);
        const inflatedSize = zip.readUInt32LE(at + 24);
        const nameEnd = at + 46 + zip.readUInt16LE(at + 28);
        const local = zip.readUInt32LE(at + 42);
        if ([size, inflatedSize].includes(0xffffffff))
            throw new error/* AnthropicError */.pJ('the skill archive is zip64');
        const name = zip.toString('utf8', at + 46, nameEnd).replace(/^\.\/(?=.)/, '');
        if (name.split(/[\\/]/).includes('..')) {
            throw new error/* AnthropicError */.pJ(`the skill archive has an unsafe path: ${JSON.stringify(name)}`);
        }
        const member = {
            name,
            executable: (zip.readUInt16LE(at + 40) & 0o111) !== 0,
            async read() {
                const start = local + 30 + zip.readUInt16LE(local + 26) + zip.readUInt16LE(local + 28);
                const data = zip.subarray(start, start + size);
                const maxOutputLength = Math.min(inflatedSize || 1, SKILL_LIMITS.maxTotalBytes);
                return stored ? data : external_node_util_.promisify(external_node_zlib_.inflateRaw)(data, { maxOutputLength });
            },
        };
        at = nameEnd + zip.readUInt16LE(at + 30) + zip.readUInt16LE(at + 32);
        return member;
    });
}
//# sourceMappingURL=skills.mjs.map
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/internal/utils/backoff.mjs
var backoff = __webpack_require__(7594);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/internal/secure-fs/fold-name.mjs
var fold_name = __webpack_require__(6151);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/lib/internal/check-json.mjs
var check_json = __webpack_require__(1363);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/tools/agent-toolset/sync-interval.mjs
var sync_interval = __webpack_require__(8264);
;// CONCATENATED MODULE: ./node_modules/@anthropic-ai/sdk/tools/agent-toolset/memories.mjs
var _SessionMemoryStores_instances, _SessionMemoryStores_client, _SessionMemoryStores_workdir, _SessionMemoryStores_syncIntervalMs, _SessionMemoryStores_syncDeletions, _SessionMemoryStores_log, _SessionMemoryStores_lastSyncAt, _SessionMemoryStores_finished, _SessionMemoryStores_stores, _SessionMemoryStores_unsaved, _SessionMemoryStores_storeRoot, _SessionMemoryStores_parentOf, _SessionMemoryStores_scanMarker, _SessionMemoryStores_syncStore, _SessionMemoryStores_save, _SessionMemoryStores_findUnsaved, _SessionMemoryStores_flushStore, _SessionMemoryStores_recover, _SessionMemoryStores_listAndSettle, _SessionMemoryStores_stampAndPull, _SessionMemoryStores_syncPath, _SessionMemoryStores_removeLocal, _SessionMemoryStores_write, _SessionMemoryStores_pullAll, _SessionMemoryStores_uploadAll, _SessionMemoryStores_listMemories, _SessionMemoryStores_upload, _SessionMemoryStores_send, _SessionMemoryStores_corroboratedDelete, _SessionMemoryStores_deleteRemote;

/**
 * Session-level memory-store download and sync.
 *
 * A session may have several memory stores attached. This module resolves
 * where each store's folder goes on disk, creates it, and reconciles each
 * folder with its remote store — the merge rules live on
 * {@link SessionMemoryStores}.
 *
 * Node-only; like `skills.ts`, it is reachable through the shimmed `node.ts`
 * entry point.
 */












/**
 * Time bound the worker puts on each teardown pass — the final
 * {@link SessionMemoryStores.finish}, then {@link SessionMemoryStores.flushWrites} —
 * so a slow server cannot stall teardown. It also bounds each upload.
 */
const MEMORY_FLUSH_TIMEOUT_MS = 30000;
/**
 * Marker file stamped into every store folder; a sync trusts the folder only
 * when it matches. Never itself syncs.
 */
const MARKER_PATH = '.anthropic-memory-store';
const MARKER_VERSION = 1;
function isMarker(rel) {
    return fold(rel) === MARKER_PATH;
}
function markerSha(memoryStoreId) {
    return sha256(`version ${MARKER_VERSION}\n${memoryStoreId}`);
}
/** How long a file must stay missing locally before its server delete goes out. */
const DELETE_CORROBORATION_MS = 30000;
/**
 * Page sizes for memory listings — the API's maximum per view: `basic` pages
 * carry up to 100 items, `full` pages are capped by the server.
 */
const LIST_PAGE_SIZE = 100;
const FULL_LIST_PAGE_SIZE = 20;
/**
 * How many single-memory content fetches may be in flight at once during one
 * store's pull pass. A sync rarely pulls more than a handful of memories, so
 * a higher cap buys nothing in the common case.
 */
const FETCH_CONCURRENCY = 16;
/**
 * How many uploads one store's flush keeps in flight. At ~0.3s per upload,
 * 32 clears the server's 2000-memories-per-store cap inside
 * {@link MEMORY_FLUSH_TIMEOUT_MS}.
 */
const UPLOAD_CONCURRENCY = 32;
/**
 * Per-sync remote-delete cap bounds. The floor lets a small store's
 * deletes clear in one pass; the ceiling caps damage on large ones.
 */
const DELETE_CAP_FLOOR = 8;
const DELETE_CAP_CEILING = 50;
/** A write to a memory file waits for a running sync, so no request of a sync may hang for minutes. */
const REQUEST_TIMEOUT_MS = 30000;
/** How long the result of a `bash` call waits for the upload of the files that the command changed. */
const UPLOAD_AFTER_COMMAND_TIMEOUT_MS = 5000;
const MAX_FILES_IN_NOTE = 10;
const NOT_SAVED = 'not saved to memory, so the change was not made';
const NOT_CONFIRMED = 'the memory store did not confirm the change, so read the file again before you retry';
const CHANGED_BY_ANOTHER_SESSION = 'another session changed this memory, so the next sync replaces this file with that version. ' +
    'Then read the file and make your change again';
/**
 * A session's memory stores could not be mounted.
 *
 * Thrown by {@link SessionMemoryStores.download} when a store cannot be
 * materialised on disk, and by the environment worker when a work item for a
 * session that has memory stores and has not terminated carried no sessions
 * token to reach them with.
 */
var SessionMemoryError = /* @__PURE__ */ (() => {
    /**
     * A session's memory stores could not be mounted.
     *
     * Thrown by {@link SessionMemoryStores.download} when a store cannot be
     * materialised on disk, and by the environment worker when a work item for a
     * session that has memory stores and has not terminated carried no sessions
     * token to reach them with.
     */
    class SessionMemoryError extends error/* AnthropicError */.pJ {
        constructor(message, cause) {
            super(message);
            // in some environments the 'cause' property is already declared
            // @ts-ignore
            if (cause !== undefined)
                this.cause = cause;
        }
    }
    /** @internal */
    SessionMemoryError._errorName = 'SessionMemoryError';
    return SessionMemoryError;
})();
/** One sync's remote-delete gate and counters. */
class DeletePass {
    constructor(mode, cap, 
    /** Skip the delete wait — set on the session's last sync. */
    waiveWindow) {
        this.mode = mode;
        this.cap = cap;
        this.waiveWindow = waiveWindow;
        this.attempted = 0;
        this.capped = 0;
        this.suppressed = 0;
    }
    takeSlot() {
        if (this.attempted >= this.cap) {
            this.capped++;
            return false;
        }
        this.attempted++;
        return true;
    }
}
/**
 * The memory stores attached to one session, materialised on disk.
 *
 * {@link SessionMemoryStores.download} creates each
 * attached store's directory (its `mount_path`, or a workdir fallback — see
 * {@link SessionMemoryStores.download}), pulls its memories, and records each
 * one's `content_sha256` as the sync baseline. Each sync
 * ({@link SessionMemoryStores.syncIfDue} on the worker's cadence,
 * {@link SessionMemoryStores.finish} once at the end) reconciles disk against
 * server, per store and per path:
 *
 * - a memory changed only remotely is written to disk;
 * - a file changed only locally is uploaded — an update with a
 *   `content_sha256` precondition, or a create for a new file;
 * - a file changed on both sides logs a warning and takes the server version;
 * - a file the server refuses (too large, invalid content) is skipped —
 *   warned once and retried only after the file changes; other files keep
 *   syncing;
 * - an upload whose response never arrives may still have been saved, so the
 *   sha of the bytes sent is remembered until the next sync has listed the
 *   server: a memory holding exactly that sha is this sync's own upload, not
 *   a remote edit, and a newer local edit goes out over it;
 * - a file deleted locally is deleted on the server after a delay and a
 *   re-check — never on the first sync that notices, and only up to a
 *   per-sync cap. `syncDeletions` gates it;
 * - a memory deleted on the server is deleted on disk — unless the local
 *   file holds un-pushed edits: a writable store re-creates the memory
 *   from the file, a read-only one keeps the file unsynced;
 * - a store attached read-only pulls but never pushes.
 *
 * A download pulls the whole store, so it lists with content included. The
 * recurring syncs instead run two phases: a content-free listing (paths and
 * shas) drives the merge decisions, then only the memories actually being
 * written to disk are fetched, a bounded number at a time. A sync that finds
 * nothing changed moves no content at all.
 *
 * A file whose write to disk failed is never in the baseline, so its absence
 * reads as a failed download — it is pulled again, never deleted. A write
 * never re-creates a store folder that vanished mid-sync: it fails, and the
 * next sync's scan finds whatever is at the path by then — nothing
 * (re-downloaded) or someone else's files (left alone) — under the rules
 * below.
 *
 * A store folder that loses its {@link MARKER_PATH} marker, is emptied,
 * or vanishes is re-downloaded rather than treated as a mass local
 * delete; a folder whose marker names another store is left as found —
 * nothing pushed, nothing deleted.
 *
 * Two things about the store's directory make
 * {@link SessionMemoryStores.download} refuse the session outright, with
 * {@link SessionMemoryError}: a `mount_path` that is not a clean absolute
 * path, and a directory already sitting at that path.
 *
 * {@link SessionMemoryStores.download} throws on the first store it cannot
 * materialise. The syncs never throw: mid-session, one bad store or one bad
 * file is logged and the rest continue. Instances are not safe for concurrent
 * use, so the worker has its uploads for tool calls take turns with the syncs.
 * The worker builds one on its token-scoped sub-client (the memory
 * endpoints reject the environment key): `syncIfDue` after each tool call,
 * `finish` once at a clean end, a bounded {@link SessionMemoryStores.flushWrites}
 * when the session goes idle and in every teardown, `dispose` last.
 */
var SessionMemoryStores = /* @__PURE__ */ (() => {
    /**
     * The memory stores attached to one session, materialised on disk.
     *
     * {@link SessionMemoryStores.download} creates each
     * attached store's directory (its `mount_path`, or a workdir fallback — see
     * {@link SessionMemoryStores.download}), pulls its memories, and records each
     * one's `content_sha256` as the sync baseline. Each sync
     * ({@link SessionMemoryStores.syncIfDue} on the worker's cadence,
     * {@link SessionMemoryStores.finish} once at the end) reconciles disk against
     * server, per store and per path:
     *
     * - a memory changed only remotely is written to disk;
     * - a file changed only locally is uploaded — an update with a
     *   `content_sha256` precondition, or a create for a new file;
     * - a file changed on both sides logs a warning and takes the server version;
     * - a file the server refuses (too large, invalid content) is skipped —
     *   warned once and retried only after the file changes; other files keep
     *   syncing;
     * - an upload whose response never arrives may still have been saved, so the
     *   sha of the bytes sent is remembered until the next sync has listed the
     *   server: a memory holding exactly that sha is this sync's own upload, not
     *   a remote edit, and a newer local edit goes out over it;
     * - a file deleted locally is deleted on the server after a delay and a
     *   re-check — never on the first sync that notices, and only up to a
     *   per-sync cap. `syncDeletions` gates it;
     * - a memory deleted on the server is deleted on disk — unless the local
     *   file holds un-pushed edits: a writable store re-creates the memory
     *   from the file, a read-only one keeps the file unsynced;
     * - a store attached read-only pulls but never pushes.
     *
     * A download pulls the whole store, so it lists with content included. The
     * recurring syncs instead run two phases: a content-free listing (paths and
     * shas) drives the merge decisions, then only the memories actually being
     * written to disk are fetched, a bounded number at a time. A sync that finds
     * nothing changed moves no content at all.
     *
     * A file whose write to disk failed is never in the baseline, so its absence
     * reads as a failed download — it is pulled again, never deleted. A write
     * never re-creates a store folder that vanished mid-sync: it fails, and the
     * next sync's scan finds whatever is at the path by then — nothing
     * (re-downloaded) or someone else's files (left alone) — under the rules
     * below.
     *
     * A store folder that loses its {@link MARKER_PATH} marker, is emptied,
     * or vanishes is re-downloaded rather than treated as a mass local
     * delete; a folder whose marker names another store is left as found —
     * nothing pushed, nothing deleted.
     *
     * Two things about the store's directory make
     * {@link SessionMemoryStores.download} refuse the session outright, with
     * {@link SessionMemoryError}: a `mount_path` that is not a clean absolute
     * path, and a directory already sitting at that path.
     *
     * {@link SessionMemoryStores.download} throws on the first store it cannot
     * materialise. The syncs never throw: mid-session, one bad store or one bad
     * file is logged and the rest continue. Instances are not safe for concurrent
     * use, so the worker has its uploads for tool calls take turns with the syncs.
     * The worker builds one on its token-scoped sub-client (the memory
     * endpoints reject the environment key): `syncIfDue` after each tool call,
     * `finish` once at a clean end, a bounded {@link SessionMemoryStores.flushWrites}
     * when the session goes idle and in every teardown, `dispose` last.
     */
    class SessionMemoryStores {
        constructor(client, opts) {
            _SessionMemoryStores_instances.add(this);
            _SessionMemoryStores_client.set(this, void 0);
            _SessionMemoryStores_workdir.set(this, void 0);
            _SessionMemoryStores_syncIntervalMs.set(this, void 0);
            _SessionMemoryStores_syncDeletions.set(this, void 0);
            _SessionMemoryStores_log.set(this, void 0);
            _SessionMemoryStores_lastSyncAt.set(this, void 0);
            _SessionMemoryStores_finished.set(this, false);
            _SessionMemoryStores_stores.set(this, []);
            /** The files that were not saved after the last command, and whether a note has listed them. */
            _SessionMemoryStores_unsaved.set(this, new Map());
            (0,tslib/* __classPrivateFieldSet */.G)(this, _SessionMemoryStores_client, client, "f");
            (0,tslib/* __classPrivateFieldSet */.G)(this, _SessionMemoryStores_workdir, opts.workdir, "f");
            (0,tslib/* __classPrivateFieldSet */.G)(this, _SessionMemoryStores_syncIntervalMs, opts.syncIntervalMs ?? sync_interval/* DEFAULT_MEMORY_SYNC_INTERVAL_MS */.hL, "f");
            (0,sync_interval/* checkMemorySyncInterval */.iT)((0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_syncIntervalMs, "f"), 'syncIntervalMs');
            (0,tslib/* __classPrivateFieldSet */.G)(this, _SessionMemoryStores_syncDeletions, opts.syncDeletions ?? 'enabled', "f");
            (0,tslib/* __classPrivateFieldSet */.G)(this, _SessionMemoryStores_log, (0,utils_log/* loggerFor */.WG)(client), "f");
            (0,tslib/* __classPrivateFieldSet */.G)(this, _SessionMemoryStores_lastSyncAt, performance.now(), "f");
        }
        /**
         * Every attached store's root directory.
         *
         * The worker lists the ones outside the workdir as the file tools' allowed
         * roots, so that they stay reachable.
         */
        get roots() {
            return (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_stores, "f").map((s) => s.root);
        }
        /**
         * Root directories of stores attached read-only.
         *
         * The file tools consult this to refuse writes into read-only stores.
         */
        get readOnlyRoots() {
            return (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_stores, "f").filter((s) => s.readOnly).map((s) => s.root);
        }
        async download(session, signal) {
            for (const resource of session.resources) {
                if (resource.type !== 'memory_store')
                    continue;
                const root = external_node_path_.resolve((0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_storeRoot).call(this, resource));
                let created;
                try {
                    let files;
                    try {
                        const parent = await (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_parentOf).call(this, root);
                        created = await parent.createRoot(external_node_path_.basename(root));
                        files = await parent.ensureRoot(external_node_path_.basename(root));
                    }
                    catch (e) {
                        // What is already there is a dead run's leftovers; the first sync
                        // would upload them into the customer's store.
                        if (e instanceof node/* SecureFSError */.lr && e.code === 'exists') {
                            throw new SessionMemoryError(`something already exists at the memory store's path: ${root} ` +
                                `(memory_store_id=${resource.memory_store_id}); ` +
                                'it must not exist when the session starts');
                        }
                        // An unmountable root fails the item, not just one file.
                        throw new SessionMemoryError(`cannot create the memory store's folder: ${root} ` +
                            `(memory_store_id=${resource.memory_store_id}): ${e}; ` +
                            'the worker host must make this mount path writable', e);
                    }
                    const store = {
                        memoryStoreId: resource.memory_store_id,
                        root,
                        created,
                        files,
                        folder: (await (0,node/* resolveTrusted */.UM)(root))[0],
                        readOnly: resource.access === 'read_only',
                        hashes: new Map(),
                        baseline: new Map(),
                        ids: new Map(),
                        refusedShas: new Map(),
                        uploadErrors: new Map(),
                        pendingDeletes: new Map(),
                        toRestore: new Map(),
                        sentShas: new Map(),
                        shasBeforeWrite: new Map(),
                    };
                    await (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_stampAndPull).call(this, store, { signal });
                    (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_log, "f").info('downloaded memories', {
                        count: store.baseline.size,
                        memory_store_id: store.memoryStoreId,
                        dest: store.root,
                    });
                    (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_stores, "f").push(store);
                }
                catch (e) {
                    // A half-downloaded folder self-destructs.
                    await created?.destroy().catch(() => { });
                    // Every store must land: a session missing a folder its system prompt
                    // names runs with amnesia and syncs nothing back.
                    if (e instanceof SessionMemoryError)
                        throw e;
                    throw new SessionMemoryError(`failed to download memory store memory_store_id=${resource.memory_store_id}: ${e}`, e);
                }
            }
            (0,tslib/* __classPrivateFieldSet */.G)(this, _SessionMemoryStores_lastSyncAt, performance.now(), "f");
        }
        async finish(signal) {
            if ((0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_finished, "f")) {
                throw new error/* AnthropicError */.pJ("finish() was already called: it is the session's last sync and runs once");
            }
            (0,tslib/* __classPrivateFieldSet */.G)(this, _SessionMemoryStores_finished, true, "f");
            await this.syncAll(true, signal);
        }
        /** @internal — reconcile every store once; the tests' deterministic driver */
        async syncAll(final, signal) {
            await Promise.all((0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_stores, "f").map((store) => (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_syncStore).call(this, store, final, signal)));
            (0,tslib/* __classPrivateFieldSet */.G)(this, _SessionMemoryStores_lastSyncAt, performance.now(), "f");
        }
        /** @internal — the files that are missing now get pulled again instead of deleted; never throws */
        async restoreMissing() {
            for (const store of (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_stores, "f")) {
                const local = await hashFiles(store).catch(() => undefined);
                for (const rel of [...store.baseline.keys(), ...store.sentShas.keys()]) {
                    if (!local?.[rel])
                        store.toRestore.set(rel, performance.now());
                }
            }
        }
        async syncIfDue(signal) {
            if (performance.now() - (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_lastSyncAt, "f") < (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_syncIntervalMs, "f"))
                return;
            await this.syncAll(false, signal);
        }
        /**
         * Saves `content` to the store whose folder holds the canonical path `file`, and then writes the file.
         * Returns `false` and does nothing if `file` is in no store's folder.
         * @internal
         */
        async writeFile(file, content, opts) {
            const store = (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_stores, "f").find(({ folder }) => isInside(folder, file));
            if (!store) {
                const similar = (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_stores, "f").find(({ folder }) => isInside(fold(folder), fold(file)));
                if (!similar)
                    return false;
                throw new ToolError/* ToolError */.v(`${NOT_SAVED}: the path of this memory folder is ${similar.root}.`);
            }
            // The tools check `readOnlyRoots`, but a command can change a link in the path of one.
            if (store.readOnly)
                throw new ToolError/* ToolError */.v(`${NOT_SAVED}: this memory store is read-only.`);
            const rel = external_node_path_.relative(store.folder, file).split(external_node_path_.sep).join('/');
            const save = async (stop, deadline) => {
                try {
                    await (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_save).call(this, store, rel, content, opts.replacing, stop, deadline);
                }
                catch (e) {
                    if (e instanceof error/* ConflictError */.fK)
                        await (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_syncStore).call(this, store, false, stop, deadline);
                    throw e;
                }
            };
            await (0,abort/* withDeadline */.NE)(MEMORY_FLUSH_TIMEOUT_MS, async (deadline) => {
                const stop = new AbortController();
                const unlink = [(0,abort/* linkAbort */.Hf)(opts.signal, stop), (0,abort/* linkAbort */.Hf)(deadline, stop)];
                try {
                    await opts.inTurn(() => save(stop.signal, deadline), stop.signal);
                }
                catch (e) {
                    if (e instanceof ToolError/* ToolError */.v)
                        throw e;
                    (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_log, "f").warn('a write to a memory file failed', {
                        path: rel,
                        memory_store_id: store.memoryStoreId,
                        error: String(e),
                    });
                    throw new ToolError/* ToolError */.v(e instanceof node/* SecureFSError */.lr ? `${NOT_SAVED}: ${e.message}`
                        : e instanceof error/* ConflictError */.fK ? `${NOT_SAVED}: ${reasonOf(e)}. Read the file again before you retry.`
                            : (0,backoff/* is4xx */.je)(e) ? `${NOT_SAVED}: ${reasonOf(e)}`
                                : deadline.aborted ? `${NOT_CONFIRMED}: no answer within ${MEMORY_FLUSH_TIMEOUT_MS / 1000} seconds`
                                    : `${NOT_CONFIRMED}: ${reasonOf(e)}`);
                }
                finally {
                    for (const cleanup of unlink)
                        cleanup();
                }
            });
            return true;
        }
        /**
         * Uploads the changed files, waiting at most `UPLOAD_AFTER_COMMAND_TIMEOUT_MS`, and returns a note
         * for the agent that lists the files that are still not saved, once for each content and reason.
         * Never throws.
         * @internal
         */
        async saveChangedFiles(opts) {
            let unsaved = await (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_findUnsaved).call(this);
            // A file that was tried before and has not changed is left to the syncs.
            if (unsaved.some((file) => !(0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_unsaved, "f").has(JSON.stringify(file)))) {
                await (0,abort/* withDeadline */.NE)(UPLOAD_AFTER_COMMAND_TIMEOUT_MS, async (deadline) => {
                    const stop = new AbortController();
                    const unlink = [(0,abort/* linkAbort */.Hf)(opts.signal, stop), (0,abort/* linkAbort */.Hf)(deadline, stop)];
                    const flush = async () => {
                        await Promise.all((0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_stores, "f").map((store) => (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_flushStore).call(this, store, stop.signal, deadline, { alwaysList: false })));
                        // Before the turn ends, because a running sync can make a saved file look unsaved.
                        unsaved = await (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_findUnsaved).call(this);
                    };
                    await opts.inTurn(flush, stop.signal).catch(() => { });
                    for (const cleanup of unlink)
                        cleanup();
                });
            }
            const fresh = unsaved
                .filter((file) => !(0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_unsaved, "f").get(JSON.stringify(file)))
                .sort((a, b) => (a.file < b.file ? -1 : 1));
            const later = fresh.splice(MAX_FILES_IN_NOTE);
            // The result of a call that was stopped can be dropped, so the next one lists the files again.
            if (!opts.signal?.aborted) {
                (0,tslib/* __classPrivateFieldSet */.G)(this, _SessionMemoryStores_unsaved, new Map(unsaved.map((file) => [JSON.stringify(file), true])), "f");
                for (const file of later)
                    (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_unsaved, "f").set(JSON.stringify(file), false);
            }
            if (fresh.length === 0)
                return undefined;
            const lines = fresh.map(({ file, why }) => `${file}: ${why ?? 'not uploaded yet, and the upload will be tried again'}`);
            if (later.length > 0)
                lines.push(`and ${later.length} more files, which the next bash results list`);
            return ('[These memory files are not saved, so each one is the only copy of its current content, including anything ' +
                'you merged into it from files you deleted. That content is lost if the session ends first. Each line says why. ' +
                'Fix what you can, for example by splitting a file that is too large. ' +
                'A file is listed again only if it or its reason changes.\n' +
                lines.join('\n') +
                ']');
        }
        async flushWrites(signal, deadline = signal) {
            await Promise.all((0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_stores, "f").map((store) => (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_flushStore).call(this, store, signal, deadline)));
        }
        /**
         * Remove every store directory that {@link SessionMemoryStores.download}
         * created. A folder that fails the marker check is kept — sync left it as
         * found, so must dispose.
         */
        async dispose() {
            for (const store of (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_stores, "f")) {
                try {
                    const scan = await (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_scanMarker).call(this, store);
                    if (!scan.markerOk && Object.keys(scan.files).length > 0) {
                        (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_log, "f").warn(`${scan.distrustReason}; leaving the memory store folder on disk`, {
                            root: store.root,
                            memory_store_id: store.memoryStoreId,
                        });
                        continue;
                    }
                    await store.created.destroy();
                }
                catch (e) {
                    if (!(e instanceof node/* SecureFSError */.lr))
                        throw e;
                    (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_log, "f").warn('failed to remove the memory store folder', {
                        root: store.root,
                        memory_store_id: store.memoryStoreId,
                        error: String(e),
                    });
                    continue;
                }
                (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_log, "f").info('removed memory store dir', {
                    dest: store.root,
                    memory_store_id: store.memoryStoreId,
                });
            }
        }
    }
    _SessionMemoryStores_client = new WeakMap(), _SessionMemoryStores_workdir = new WeakMap(), _SessionMemoryStores_syncIntervalMs = new WeakMap(), _SessionMemoryStores_syncDeletions = new WeakMap(), _SessionMemoryStores_log = new WeakMap(), _SessionMemoryStores_lastSyncAt = new WeakMap(), _SessionMemoryStores_finished = new WeakMap(), _SessionMemoryStores_stores = new WeakMap(), _SessionMemoryStores_unsaved = new WeakMap(), _SessionMemoryStores_instances = new WeakSet(), _SessionMemoryStores_storeRoot = function _SessionMemoryStores_storeRoot(resource) {
        if (resource.mount_path) {
            if (!resource.mount_path.startsWith('/') || resource.mount_path.split('/').includes('..')) {
                throw new SessionMemoryError(`memory store mount_path is not a clean absolute path: ${JSON.stringify(resource.mount_path)} ` +
                    `(memory_store_id=${resource.memory_store_id})`);
            }
            return resource.mount_path;
        }
        // No mount_path at all: nothing points the agent anywhere, so the workdir
        // is as good a home as any.
        return external_node_path_.join((0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_workdir, "f"), 'memory', resource.name || resource.memory_store_id);
    }, _SessionMemoryStores_parentOf = 
    /** The directory that holds the folder `root`, created if it is missing. */
    async function _SessionMemoryStores_parentOf(root) {
        const dir = external_node_path_.dirname(root);
        const names = external_node_path_.relative((0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_workdir, "f"), dir).split(external_node_path_.sep);
        // A command can replace a directory in the workdir with a link that leads out of it.
        const inWorkdir = names[0] !== '..';
        let parent = await node/* Root */.bL.ensure(node.TrustedPath.trust(inWorkdir ? (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_workdir, "f") : dir), {
            replacedFiles: 'keep-permissions',
        });
        if (inWorkdir)
            for (const name of names.filter(Boolean))
                parent = await parent.ensureRoot(name);
        return parent;
    }, _SessionMemoryStores_scanMarker = async function _SessionMemoryStores_scanMarker(store) {
        const startedAt = performance.now();
        const local = await hashFiles(store);
        for (const [rel, missingAt] of store.toRestore) {
            // A scan that started earlier can have seen the file before the call moved it away.
            if (missingAt < startedAt && rel in local)
                store.toRestore.delete(rel);
        }
        const marker = local[MARKER_PATH];
        for (const rel of Object.keys(local).filter(isMarker))
            delete local[rel];
        if (marker === markerSha(store.memoryStoreId)) {
            return { files: local, markerOk: true, distrustReason: null };
        }
        return {
            files: local,
            markerOk: false,
            distrustReason: marker !== undefined ? 'the marker file does not match this store' : 'the marker file is gone',
        };
    }, _SessionMemoryStores_syncStore = async function _SessionMemoryStores_syncStore(store, final, signal, 
    // The signal of the final sync is its deadline.
    deadline = final ? signal : undefined) {
        try {
            const scan = await (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_scanMarker).call(this, store);
            const local = scan.files;
            if (!scan.markerOk) {
                if (Object.keys(local).length > 0) {
                    (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_log, "f").warn(`${scan.distrustReason}; leaving the memory store folder as found and not syncing`, {
                        root: store.root,
                        memory_store_id: store.memoryStoreId,
                    });
                    return;
                }
                await (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_recover).call(this, store, 'the folder or its marker is gone', signal);
                return;
            }
            const remote = await (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_listAndSettle).call(this, store, signal);
            // A lone file vanishing is an ordinary deletion; two or more at
            // once with nothing left is a wiped folder — counted after settling,
            // so an upload that landed unheard counts.
            if (Object.keys(local).length === 0 && store.baseline.size > 1) {
                await (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_recover).call(this, store, 'every memory file is gone at once', signal);
                return;
            }
            const deletes = new DeletePass((0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_syncDeletions, "f"), Math.max(DELETE_CAP_FLOOR, Math.min(DELETE_CAP_CEILING, Math.floor(store.baseline.size / 4))), final);
            const pulls = [];
            // This sync uploads again what the store did not refuse.
            for (const [rel, { sha }] of store.uploadErrors) {
                if (store.refusedShas.get(rel) !== sha)
                    store.uploadErrors.delete(rel);
            }
            const paths = [...new Set([...remote.keys(), ...Object.keys(local), ...store.baseline.keys()])].sort();
            for (const rel of paths) {
                signal?.throwIfAborted();
                const sha = await (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_syncPath).call(this, store, rel, remote.get(rel), local[rel], pulls, deletes, signal, deadline);
                // Recorded at once, so that an upload of an interrupted sync does not read as a remote edit.
                if (sha !== undefined)
                    store.baseline.set(rel, sha);
                else
                    store.baseline.delete(rel);
            }
            // The content pass: everything above moved only shas.
            await (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_pullAll).call(this, store, pulls, signal);
            if (deletes.suppressed > 0) {
                (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_log, "f").debug('remote deletes are disabled; locally deleted memories stay on the server', {
                    count: deletes.suppressed,
                    memory_store_id: store.memoryStoreId,
                });
            }
            if (deletes.capped > 0) {
                (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_log, "f").warn(`delete cap reached: ${deletes.mode === 'log_only' ? 'would send' : 'sent'} ` +
                    `${deletes.attempted} deletes, held ${deletes.capped} for later syncs`, { memory_store_id: store.memoryStoreId });
            }
        }
        catch (e) {
            if (signal?.aborted)
                return;
            (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_log, "f").warn('memory sync failed', { memory_store_id: store.memoryStoreId, error: String(e) });
        }
    }, _SessionMemoryStores_save = async function _SessionMemoryStores_save(store, rel, content, replacing, signal, deadline) {
        if (!store.baseline.has(rel))
            rel = await pathOnDisk(store.files, rel);
        if (isMarker(rel)) {
            throw new ToolError/* ToolError */.v(`${NOT_SAVED}: this file marks the folder as a memory store.`);
        }
        if ((await hashFile(store.files, MARKER_PATH)) !== markerSha(store.memoryStoreId)) {
            throw new ToolError/* ToolError */.v(`${NOT_SAVED}: the folder cannot sync without its original ${MARKER_PATH} file.`);
        }
        const shaOnDisk = await hashFile(store.files, rel);
        // Nothing can be written below a file.
        await store.files.pathForSubprocess(rel).catch((e) => {
            if (e.code !== 'not-found')
                throw e;
        });
        if (replacing !== undefined && shaOnDisk !== sha256(replacing)) {
            throw new ToolError/* ToolError */.v(`${NOT_SAVED}: the file changed in the meantime. Read it again before you retry.`);
        }
        if (store.sentShas.has(rel))
            await (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_listAndSettle).call(this, store, signal);
        const existing = lastSynced(store, rel);
        store.shasBeforeWrite.set(rel, shaOnDisk);
        let sha;
        try {
            sha = await (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_send).call(this, store, rel, content, existing, deadline).catch((e) => {
                if (existing && (0,backoff/* isStatus */.zM)(e, 404))
                    return (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_send).call(this, store, rel, content, undefined, deadline);
                throw e;
            });
        }
        catch (e) {
            if (!(e instanceof error/* ConflictError */.fK))
                throw e;
            // The client's retry of an upload that was saved gets a 409 too.
            sha = sha256(content);
            if ((await (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_listAndSettle).call(this, store, signal)).get(rel)?.content_sha256 !== sha)
                throw e;
        }
        // If the file cannot be written, the next sync pulls this version, or uploads a later change over it.
        store.sentShas.set(rel, new Set([sha]));
        if (!(await (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_write).call(this, store, rel, content))) {
            throw new ToolError/* ToolError */.v('the memory store saved this, but the file could not be written.');
        }
        store.baseline.set(rel, sha);
        store.sentShas.delete(rel);
    }, _SessionMemoryStores_findUnsaved = async function _SessionMemoryStores_findUnsaved() {
        const unsaved = [];
        for (const store of (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_stores, "f")) {
            const { root } = store;
            const files = await hashFiles(store).catch(() => undefined);
            if (!files) {
                unsaved.push({ file: root, why: 'the folder or a file in it cannot be read, so it cannot sync' });
                continue;
            }
            for (const [rel, sha] of Object.entries(files)) {
                if (sha === store.baseline.get(rel) || isMarker(rel))
                    continue;
                const error = store.uploadErrors.get(rel);
                const why = store.readOnly ? 'the memory store is read-only'
                    : files[MARKER_PATH] !== markerSha(store.memoryStoreId) ?
                        `the folder cannot sync without its original ${MARKER_PATH} file`
                        : error?.sha === sha ? error.why
                            : undefined;
                unsaved.push({ file: external_node_path_.join(root, rel), sha, why });
            }
        }
        return unsaved;
    }, _SessionMemoryStores_flushStore = async function _SessionMemoryStores_flushStore(store, signal, deadline, { alwaysList } = { alwaysList: true }) {
        const dirty = new Map();
        const unsent = new Set();
        const push = async () => {
            if (store.readOnly)
                return;
            const scan = await (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_scanMarker).call(this, store);
            if (!scan.markerOk) {
                (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_log, "f").warn(`${scan.distrustReason}; not uploading anything from the memory store folder`, {
                    root: store.root,
                    memory_store_id: store.memoryStoreId,
                });
                return;
            }
            for (const [rel, sha] of Object.entries(scan.files)) {
                // A path with an unsettled send counts even at its baseline sha: the
                // send may have landed, leaving the server ahead of the file.
                const changed = sha !== store.baseline.get(rel) || store.sentShas.has(rel);
                if (changed && store.refusedShas.get(rel) !== sha) {
                    dirty.set(rel, sha);
                    unsent.add(rel);
                }
            }
            if (dirty.size === 0 || signal?.aborted)
                return;
            // Only a listing can tell whether an upload that failed was saved, or lost to another session.
            const hasFailedUpload = () => [...dirty.keys()].some((rel) => store.sentShas.has(rel));
            const mustList = alwaysList || hasFailedUpload();
            const remote = mustList ? await (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_listAndSettle).call(this, store, signal) : undefined;
            const uploads = [];
            for (const rel of [...dirty.keys()].sort()) {
                const localSha = dirty.get(rel);
                const baseSha = store.baseline.get(rel);
                const existing = remote ? remote.get(rel) : lastSynced(store, rel);
                if (localSha === baseSha) {
                    // Listed only for its unsettled send: the file has not changed since the last sync.
                    unsent.delete(rel);
                    continue;
                }
                if (existing !== undefined && existing.content_sha256 === localSha) {
                    store.baseline.set(rel, existing.content_sha256);
                    unsent.delete(rel);
                    continue;
                }
                if (existing !== undefined && existing.content_sha256 !== baseSha) {
                    (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_log, "f").warn('memory changed both locally and remotely; the flush leaves the remote version', {
                        path: rel,
                        memory_store_id: store.memoryStoreId,
                    });
                    store.uploadErrors.set(rel, { sha: localSha, why: CHANGED_BY_ANOTHER_SESSION });
                    // The agent is told to wait for the next sync.
                    (0,tslib/* __classPrivateFieldSet */.G)(this, _SessionMemoryStores_lastSyncAt, -Infinity, "f");
                    unsent.delete(rel);
                    continue;
                }
                uploads.push([rel, localSha, existing]);
            }
            await (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_uploadAll).call(this, store, uploads, unsent, signal, deadline);
            if (!mustList && hasFailedUpload())
                await (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_flushStore).call(this, store, signal, deadline);
        };
        try {
            await (0,abort/* settledOrAborted */.Cd)(push(), deadline);
            if (signal?.aborted && unsent.size > 0) {
                (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_log, "f").warn(`memory flush cut off part-way; ${unsent.size} of ${dirty.size} changed files had not finished uploading`, { memory_store_id: store.memoryStoreId });
            }
        }
        catch (e) {
            (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_log, "f").warn('memory flush failed', { memory_store_id: store.memoryStoreId, error: String(e) });
        }
    }, _SessionMemoryStores_recover = 
    /** Rebuild a destroyed folder from the server; sends no deletes, no uploads. */
    async function _SessionMemoryStores_recover(store, reason, signal) {
        (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_log, "f").warn(`${reason}; re-downloading the memory store folder instead of syncing`, {
            root: store.root,
            memory_store_id: store.memoryStoreId,
        });
        await (await (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_parentOf).call(this, store.root)).ensureRoot(external_node_path_.basename(store.root));
        await (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_stampAndPull).call(this, store, { signal, timeout: REQUEST_TIMEOUT_MS });
    }, _SessionMemoryStores_listAndSettle = 
    /**
     * List the store by path, and add the uploads that it saved without a response to the baseline.
     * The file that a failed `writeFile` left is older than its upload, so the next sync must pull
     * that upload: its record stays until the file changes.
     */
    async function _SessionMemoryStores_listAndSettle(store, signal) {
        const remote = new Map();
        const options = { signal, timeout: REQUEST_TIMEOUT_MS };
        for await (const [rel, item] of (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_listMemories).call(this, store.memoryStoreId, 'basic', options)) {
            signal?.throwIfAborted();
            remote.set(rel, item);
        }
        store.ids = new Map([...remote].map(([rel, item]) => [rel, item.id]));
        for (const [rel, shas] of store.sentShas) {
            const sha = remote.get(rel)?.content_sha256;
            if (sha !== undefined && shas.has(sha)) {
                const shaBefore = store.shasBeforeWrite.get(rel);
                if (shaBefore !== undefined) {
                    const shaNow = await hashFile(store.files, rel).catch(() => null);
                    if (shaNow === null || shaNow === shaBefore) {
                        store.sentShas.set(rel, new Set([sha]));
                        continue;
                    }
                }
                store.baseline.set(rel, sha);
            }
            store.sentShas.delete(rel);
        }
        return remote;
    }, _SessionMemoryStores_stampAndPull = 
    /**
     * Write the marker, then pull every remote memory. Baseline is cleared
     * first so a failed write never leaves an entry whose file is not on disk.
     * Every memory is needed here, so the listing carries the content — pages
     * cost far fewer round-trips than a request per memory.
     */
    async function _SessionMemoryStores_stampAndPull(store, options) {
        store.baseline = new Map();
        store.sentShas.clear();
        store.pendingDeletes.clear();
        store.toRestore.clear();
        const marker = `version ${MARKER_VERSION}\n${store.memoryStoreId}`;
        await store.files.write(MARKER_PATH, marker, { ifExists: 'replace' });
        for await (const [rel, item] of (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_listMemories).call(this, store.memoryStoreId, 'full', options)) {
            store.ids.set(rel, item.id);
            if (await (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_write).call(this, store, rel, item.content ?? '')) {
                store.baseline.set(rel, item.content_sha256);
            }
        }
    }, _SessionMemoryStores_syncPath = 
    /**
     * Reconcile one path. Returns the sha to record in the baseline, or
     * `undefined` to drop the path from it.
     *
     * `pulls` is an output: when the remote version should be written to disk,
     * this appends `[rel, remote]` to it instead of writing — `rel` is the
     * file to write, `remote` the listed memory whose content `#pullAll` will
     * fetch and write there.
     */
    async function _SessionMemoryStores_syncPath(store, rel, remote, localSha, pulls, deletes, signal, deadline) {
        const baseSha = store.baseline.get(rel);
        if (localSha !== undefined)
            store.pendingDeletes.delete(rel);
        if (!remote) {
            if (localSha === undefined) {
                store.pendingDeletes.delete(rel);
                return undefined;
            }
            if (baseSha !== undefined) {
                if (localSha === baseSha) {
                    const fresh = await (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_removeLocal).call(this, store, rel, baseSha);
                    if (fresh === undefined)
                        return undefined;
                    if (fresh === baseSha)
                        return baseSha;
                    localSha = fresh;
                }
                // The file holds an un-pushed edit — the only copy; falling
                // through re-creates or keeps it.
                if (store.readOnly) {
                    (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_log, "f").warn('memory deleted remotely but edited locally; keeping the file, ' +
                        'which a read-only store cannot push', { path: rel, memory_store_id: store.memoryStoreId });
                }
                else if (store.refusedShas.get(rel) !== localSha) {
                    (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_log, "f").info('memory deleted remotely but edited locally; re-creating it from the file', {
                        path: rel,
                        memory_store_id: store.memoryStoreId,
                    });
                }
            }
            if (store.readOnly)
                return undefined;
            if (store.refusedShas.get(rel) === localSha)
                return undefined;
            return await (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_upload).call(this, store, rel, localSha, undefined, deadline);
        }
        const remoteSha = remote.content_sha256;
        const remoteChanged = remoteSha !== baseSha;
        const locallyEdited = localSha !== undefined && localSha !== baseSha && localSha !== remoteSha;
        // Read-only stores never push, so their local edits don't count.
        const localChanged = !store.readOnly && locallyEdited;
        if (localSha === undefined && baseSha !== undefined) {
            // Only successful writes enter the baseline, so this file was verifiably
            // on disk and is now gone: a real local deletion.
            if (remoteChanged) {
                (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_log, "f").warn('memory deleted locally but changed remotely; restoring the remote version', {
                    path: rel,
                    memory_store_id: store.memoryStoreId,
                });
            }
            if (remoteChanged || store.toRestore.has(rel)) {
                store.pendingDeletes.delete(rel);
                pulls.push([rel, remote]);
            }
            else if (!store.readOnly) {
                return await (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_corroboratedDelete).call(this, store, rel, remote, baseSha, deletes, signal);
            }
            return baseSha;
        }
        if (remoteChanged) {
            // The file already holds the remote bytes — adopt without a fetch.
            if (localSha === remoteSha)
                return remoteSha;
            // locallyEdited, not localChanged: warn on read-only overwrites too.
            if (locallyEdited) {
                (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_log, "f").warn('memory changed both locally and remotely; keeping the remote version', {
                    path: rel,
                    memory_store_id: store.memoryStoreId,
                });
            }
            pulls.push([rel, remote]);
            return baseSha;
        }
        if (localChanged) {
            if (store.refusedShas.get(rel) === localSha)
                return remoteSha;
            return (await (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_upload).call(this, store, rel, localSha, remote, deadline)) ?? remoteSha;
        }
        return remoteSha;
    }, _SessionMemoryStores_removeLocal = 
    /**
     * Remove the file for a memory the server no longer has, if it still holds
     * `expectSha`. Returns `undefined` when the file is gone from disk,
     * `expectSha` when it must stay in the baseline (I/O error), or the file's
     * fresh sha when it was edited since the scan.
     */
    async function _SessionMemoryStores_removeLocal(store, rel, expectSha) {
        // Re-read: an edit since the scan makes this file the only copy.
        let freshSha;
        try {
            freshSha = await hashFile(store.files, rel);
        }
        catch (e) {
            if (!(e instanceof node/* SecureFSError */.lr))
                throw e;
            return expectSha;
        }
        if (freshSha === null)
            return undefined;
        if (freshSha !== expectSha)
            return freshSha;
        try {
            await store.files.remove(rel);
        }
        catch (e) {
            if (!(e instanceof node/* SecureFSError */.lr))
                throw e;
            (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_log, "f").warn('failed to remove memory deleted remotely', {
                path: rel,
                memory_store_id: store.memoryStoreId,
                error: String(e),
            });
            return expectSha;
        }
        return undefined;
    }, _SessionMemoryStores_write = 
    /** Write a memory's content to disk; `false` (and a warning) on failure. */
    async function _SessionMemoryStores_write(store, rel, content) {
        try {
            const names = rel.split('/');
            const { value: folder } = await store.files.pathForSubprocess('');
            let found;
            for (const i of names.keys()) {
                const upTo = names.slice(0, i + 1);
                found = await store.files.pathForSubprocess(upTo.join('/')).catch(() => undefined);
                // Through a link or a `..`, this would overwrite another memory's file.
                if (found && found.value !== [folder, ...upTo].join(external_node_path_.sep)) {
                    throw new node/* SecureFSError */.lr('invalid-path', rel, { detail: 'it leads to another file' });
                }
            }
            // Nothing found can also be a link to nothing, which 'refuse' does not follow.
            await store.files.write(rel, content, { ifExists: found ? 'replace' : 'refuse' });
        }
        catch (e) {
            if (!(e instanceof node/* SecureFSError */.lr))
                throw e;
            (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_log, "f").warn('failed to write memory', {
                path: rel,
                memory_store_id: store.memoryStoreId,
                error: String(e),
            });
            return false;
        }
        return true;
    }, _SessionMemoryStores_pullAll = 
    /**
     * Fetch and write the given memories, {@link FETCH_CONCURRENCY} at a time.
     *
     * The sync's content pass: the listing carried no content, so each memory
     * is fetched individually and written as it arrives. On success the path's
     * baseline advances; on a failed fetch or write the old entry stays and the
     * next sync retries. A 404 means the memory was deleted after the listing —
     * the next sync reconciles it.
     */
    async function _SessionMemoryStores_pullAll(store, pulls, signal) {
        if (pulls.length === 0)
            return;
        const pullOne = async (rel, listed) => {
            let item;
            try {
                item = (0,check_json/* checkJSON */.$)(await (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_client, "f").beta.memoryStores.memories.retrieve(listed.id, { memory_store_id: store.memoryStoreId, view: 'full' }, { signal, timeout: REQUEST_TIMEOUT_MS }));
            }
            catch (e) {
                if ((0,backoff/* isStatus */.zM)(e, 404))
                    return;
                (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_log, "f").warn('failed to fetch memory content', {
                    path: rel,
                    memory_store_id: store.memoryStoreId,
                    error: String(e),
                });
                return;
            }
            if (await (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_write).call(this, store, rel, item.content ?? '')) {
                store.baseline.set(rel, item.content_sha256);
                store.toRestore.delete(rel);
            }
        };
        // A fixed pool of workers drains the queue; the write stays inside the
        // worker so a slow disk cannot let fetched bodies pile up beyond the bound.
        const queue = pulls[Symbol.iterator]();
        const worker = async () => {
            for (const [rel, listed] of queue)
                await pullOne(rel, listed);
        };
        await Promise.all(Array.from({ length: Math.min(FETCH_CONCURRENCY, pulls.length) }, worker));
    }, _SessionMemoryStores_uploadAll = 
    /**
     * Upload the given files, {@link UPLOAD_CONCURRENCY} at a time, taking each
     * path off `unsent` as its upload returns, until `signal` aborts.
     */
    async function _SessionMemoryStores_uploadAll(store, uploads, unsent, signal, deadline) {
        const queue = uploads[Symbol.iterator]();
        const worker = async () => {
            for (const [rel, localSha, existing] of queue) {
                if (signal?.aborted)
                    return;
                const sha = await (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_upload).call(this, store, rel, localSha, existing, deadline);
                if (sha !== undefined)
                    store.baseline.set(rel, sha);
                if (!deadline?.aborted)
                    unsent.delete(rel);
            }
        };
        await Promise.all(Array.from({ length: Math.min(UPLOAD_CONCURRENCY, uploads.length) }, worker));
    }, _SessionMemoryStores_listMemories = 
    /**
     * The store's memories keyed by relative path (the wire path's leading `/`
     * stripped — `#send` re-prefixes it) — `basic` view (shas, no content) at
     * {@link LIST_PAGE_SIZE} per page unless the caller needs `full` pages.
     * `memory_prefix` rollups and the reserved marker path are skipped.
     */
    async function* _SessionMemoryStores_listMemories(memoryStoreId, view, options) {
        const limit = view === 'basic' ? LIST_PAGE_SIZE : FULL_LIST_PAGE_SIZE;
        const { memories } = (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_client, "f").beta.memoryStores;
        const firstPage = await memories.list(memoryStoreId, { view, limit }, options);
        for await (const page of firstPage.iterPages()) {
            (0,check_json/* checkJSON */.$)(page['body']);
            for (const item of page.data) {
                if (item.type !== 'memory')
                    continue;
                const rel = item.path.replace(/^\/+/, '');
                if (isMarker(rel)) {
                    (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_log, "f").warn('the server listed the reserved marker path; skipping', {
                        path: item.path,
                        memory_store_id: memoryStoreId,
                    });
                    continue;
                }
                yield [rel, item];
            }
        }
    }, _SessionMemoryStores_upload = 
    /**
     * Push one local file; `undefined` keeps the old baseline so the next pass retries.
     *
     * A refusal the server would repeat (400/413, the utf-8 gate) enters
     * `refusedShas`: warned once, retried only after the file changes.
     */
    async function _SessionMemoryStores_upload(store, rel, localSha, existing, deadline) {
        try {
            const data = await store.files.read(rel, { maxBytes: null });
            if (data === undefined)
                return undefined;
            store.shasBeforeWrite.delete(rel);
            // Without its byte-order mark, the memory would never match the file.
            const content = new TextDecoder('utf-8', { ignoreBOM: true }).decode(data);
            if (!Buffer.from(content).equals(data))
                throw new ToolError/* ToolError */.v('the file is not valid utf-8');
            return await (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_send).call(this, store, rel, content, existing, deadline);
        }
        catch (e) {
            if (existing && (0,backoff/* isStatus */.zM)(e, 404)) {
                // Deleted remotely since the listing, so this file is now the only copy.
                return await (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_upload).call(this, store, rel, localSha, undefined, deadline);
            }
            const permanent = e instanceof ToolError/* ToolError */.v || (0,backoff/* isStatus */.zM)(e, 400) || (0,backoff/* isStatus */.zM)(e, 413);
            if (e instanceof ToolError/* ToolError */.v) {
                store.uploadErrors.set(rel, { sha: localSha, why: e.message });
            }
            else if (e instanceof error/* APIError */.LG && (0,backoff/* is4xx */.je)(e) && !(0,backoff/* isStatus */.zM)(e, 408) && !(0,backoff/* isStatus */.zM)(e, 429)) {
                store.uploadErrors.set(rel, { sha: localSha, why: e.apiMessage || `status ${e.status}` });
            }
            if (existing && (0,backoff/* isStatus */.zM)(e, 409)) {
                // The precondition lost a race: the remote moved under us, so the push
                // is dropped. The local file is now stale — the next sync sees
                // remoteChanged and pulls the winner over it. A client retry of an
                // attempt that was saved ends here too, so the sent sha stays for the
                // next listing to tell the two apart.
                (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_log, "f").warn('memory changed both locally and remotely; the upload was refused and the local edit loses', {
                    path: rel,
                    memory_store_id: store.memoryStoreId,
                });
            }
            else if (permanent && localSha !== undefined) {
                store.refusedShas.set(rel, localSha);
                (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_log, "f").warn('the server rejected this memory file, so it stays un-synced until its content changes', { path: rel, memory_store_id: store.memoryStoreId, rejection: String(e) });
            }
            else {
                (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_log, "f").warn('failed to upload memory', {
                    path: rel,
                    memory_store_id: store.memoryStoreId,
                    error: String(e),
                });
            }
            return undefined;
        }
    }, _SessionMemoryStores_send = 
    /**
     * Only time aborts the request, because the server can still save an aborted
     * one after the next pass has listed the store.
     */
    async function _SessionMemoryStores_send(store, rel, content, existing, deadline) {
        const sha = sha256(content);
        const unsettled = store.sentShas.get(rel) ?? new Set();
        store.sentShas.set(rel, unsettled.add(sha));
        const { memories } = (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_client, "f").beta.memoryStores;
        const send = (signal) => existing ?
            memories.update(existing.id, {
                memory_store_id: store.memoryStoreId,
                content,
                precondition: { type: 'content_sha256', content_sha256: existing.content_sha256 },
            }, { signal })
            : memories.create(store.memoryStoreId, { path: '/' + rel, content }, { signal });
        let item;
        try {
            item = (0,check_json/* checkJSON */.$)(await (0,abort/* withDeadline */.NE)(MEMORY_FLUSH_TIMEOUT_MS, send, deadline));
        }
        catch (e) {
            if ((0,backoff/* isStatus */.zM)(e, 400) || (0,backoff/* isStatus */.zM)(e, 413))
                unsettled.delete(sha);
            if (unsettled.size === 0)
                store.sentShas.delete(rel);
            throw e;
        }
        store.refusedShas.delete(rel);
        store.sentShas.delete(rel);
        store.ids.set(rel, item.id);
        return item.content_sha256;
    }, _SessionMemoryStores_corroboratedDelete = 
    /** Send the server delete only after the wait, the cap, and a fresh re-check all clear. */
    async function _SessionMemoryStores_corroboratedDelete(store, rel, remote, baseSha, deletes, signal) {
        if (deletes.mode === 'disabled') {
            deletes.suppressed++;
            return baseSha;
        }
        let firstAbsent = store.pendingDeletes.get(rel);
        if (firstAbsent === undefined) {
            firstAbsent = performance.now();
            store.pendingDeletes.set(rel, firstAbsent);
        }
        if (!deletes.waiveWindow && performance.now() - firstAbsent < DELETE_CORROBORATION_MS) {
            return baseSha;
        }
        let markerOk;
        let stillAbsent;
        try {
            // Re-check: the folder may have been wiped mid-sync.
            markerOk = (await hashFile(store.files, MARKER_PATH)) === markerSha(store.memoryStoreId);
            stillAbsent = (await hashFile(store.files, rel)) === null;
        }
        catch (e) {
            if (!(e instanceof node/* SecureFSError */.lr))
                throw e;
            markerOk = stillAbsent = false;
        }
        if (!markerOk)
            return baseSha;
        if (!stillAbsent) {
            store.pendingDeletes.delete(rel);
            return baseSha;
        }
        if (!deletes.takeSlot())
            return baseSha;
        if (deletes.mode === 'log_only') {
            // Repeats each sync — the log is the dry run.
            (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_log, "f").info('log-only: sync would delete this memory on the server', {
                path: rel,
                memory_store_id: store.memoryStoreId,
            });
            return baseSha;
        }
        const sha = await (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_instances, "m", _SessionMemoryStores_deleteRemote).call(this, store, rel, remote, baseSha, signal);
        if (sha === undefined) {
            store.pendingDeletes.delete(rel);
        }
        return sha;
    }, _SessionMemoryStores_deleteRemote = async function _SessionMemoryStores_deleteRemote(store, rel, remote, baseSha, signal) {
        try {
            await (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_client, "f").beta.memoryStores.memories.delete(remote.id, { memory_store_id: store.memoryStoreId, expected_content_sha256: baseSha }, { signal, timeout: REQUEST_TIMEOUT_MS });
        }
        catch (e) {
            if ((0,backoff/* isStatus */.zM)(e, 404))
                return undefined; // already gone remotely too
            if ((0,backoff/* isStatus */.zM)(e, 409) || (0,backoff/* isStatus */.zM)(e, 412)) {
                (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_log, "f").warn('memory deleted locally but changed remotely; keeping the remote version', {
                    path: rel,
                    memory_store_id: store.memoryStoreId,
                });
            }
            else {
                (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_log, "f").warn('failed to delete memory', {
                    path: rel,
                    memory_store_id: store.memoryStoreId,
                    error: String(e),
                });
            }
            return baseSha;
        }
        (0,tslib/* __classPrivateFieldGet */.g)(this, _SessionMemoryStores_log, "f").info('propagated local deletion', { path: rel, memory_store_id: store.memoryStoreId });
        return undefined;
    };
    return SessionMemoryStores;
})();
function sha256(text) {
    return external_node_crypto_.createHash('sha256').update(text, 'utf-8').digest('hex');
}
/** One spelling for the names that some disk takes for the same file. */
function fold(p) {
    return (0,fold_name/* foldName */.z)(p, false);
}
function isInside(dir, p) {
    return (p + external_node_path_.sep).startsWith(dir + external_node_path_.sep);
}
/** `{rel → sha}` of every file, and none when the folder is gone. Links are no files. */
async function hashFiles({ files, hashes }) {
    // Null prototype so a file named `__proto__` (or `constructor`) is an
    // ordinary own key instead of a silent prototype write / inherited read.
    const shas = Object.create(null);
    const visit = async ({ path: rel, kind, size, mtimeNs, ctimeNs }) => {
        if (kind !== 'file')
            return;
        const version = [size, mtimeNs, ctimeNs].join();
        const cached = hashes.get(rel);
        const sha = cached?.version === version ? cached.sha : await hashFile(files, rel);
        if (sha === null)
            return;
        shas[rel] = sha;
        // Disks stamp times with coarse clocks, so a later change could get the same ones.
        if (Number(ctimeNs) / 1e6 < Date.now() - 2000)
            hashes.set(rel, { version, sha });
    };
    await files.walk('', { ifUnlistable: 'skip-names', maxEntries: null, maxDepth: null }, visit).catch((e) => {
        if (!(e instanceof node/* SecureFSError */.lr) || e.code !== 'not-found')
            throw e;
    });
    return shas;
}
/** One file's sha256; `null` when absent. */
async function hashFile(files, rel) {
    const sha = await files.readStream(rel, async ({ chunks }) => {
        const digest = external_node_crypto_.createHash('sha256');
        for await (const chunk of chunks)
            digest.update(chunk);
        return digest.digest('hex');
    });
    return sha ?? null;
}
/** `rel` as the folder lists it. A disk can find a file under other spellings too. */
async function pathOnDisk(files, rel) {
    let onDisk = '';
    for (const name of rel.split('/')) {
        const wanted = external_node_path_.posix.join(onDisk, name);
        const spellings = [];
        if (await files.stat(wanted)) {
            await files.walk(onDisk, { ifUnlistable: 'skip-names', maxEntries: null, maxDepth: 1 }, (entry) => {
                if (fold(entry.path) === fold(wanted))
                    spellings.push(entry.path);
            });
        }
        onDisk = spellings.includes(wanted) ? wanted : spellings[0] ?? wanted;
    }
    return onDisk;
}
function lastSynced(store, rel) {
    const id = store.ids.get(rel);
    const sha = store.baseline.get(rel);
    return id !== undefined && sha !== undefined ? { id, content_sha256: sha } : undefined;
}
function reasonOf(e) {
    return (e instanceof error/* APIError */.LG && e.apiMessage) || (0,errors/* castToError */.rW)(e).message;
}
//# sourceMappingURL=memories.mjs.map
;// CONCATENATED MODULE: ./node_modules/@anthropic-ai/sdk/tools/agent-toolset/node.mjs
var _BashSession_process, _BashSession_savedOutput, _BashProcess_session, _BashProcess_closed, _SavedOutput_liveDirs, _SavedOutput_root, _SavedOutput_dir, _SavedOutput_pending, _Shell_ctx, _Shell_savedOutput, _Shell_process, _LineRangeCollector_instances, _LineRangeCollector_filePath, _LineRangeCollector_startLine, _LineRangeCollector_endLine, _LineRangeCollector_start, _LineRangeCollector_end, _LineRangeCollector_limit, _LineRangeCollector_line, _LineRangeCollector_collected, _LineRangeCollector_collectedBytes, _LineRangeCollector_collect, _LineRangeCollector_overLimitError;












const BASH_OUTPUT_LIMIT = 30000;
// All of it is in memory until the command ends.
const BASH_SAVED_OUTPUT_BYTES = 8 * 1024 * 1024;
// Where bash looks for programs without a `PATH`.
const BASH_DEFAULT_PATH = '/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin';
const BASH_TIMEOUT_MS = 295000;
const BASH_START_TIMEOUT_MS = 30000;
// Default size cap for the edit tool (it loads the whole file into
// memory) when AgentToolContext.maxFileBytes is unset.
const DEFAULT_MAX_FILE_BYTES = 256 * 1024;
// The API cuts a longer result without saying how to read the rest.
const DEFAULT_MAX_READ_BYTES = 110000;
const DEFAULT_MAX_IMAGE_BASE64_BYTES = 5 * 1024 * 1024;
const DEFAULT_MAX_PDF_BYTES = 20 * 1024 * 1024;
const MEDIA_EXTENSIONS = ['.png', '.jpg', '.jpeg', '.gif', '.webp', '.pdf'];
const NEWLINE = Buffer.from('\n');
const GREP_OUTPUT_LIMIT = 100 * 1024;
const GREP_TIMEOUT_MS = 60000;
const GREP_MAX_LINE_LENGTH = 2000;
const GREP_BATCH_LINES = 1000;
const GREP_MAX_SEARCHES = 4;
const GLOB_RESULT_LIMIT = 200;
const GLOB_PATTERN_LIMIT = 1000;
const GLOB_UNSUPPORTED = 'glob: patterns with forms such as @(a|b), {1..3}, [[:alpha:]] or [z-a] are not supported';
const WALK_MAX_DEPTH = 40;
const WALK_MAX_ENTRIES = 50000;
const SKIPPED_WHEN_SEARCHING = /(^|\/)(\.git|node_modules)$/;
const node_ROOT_OPTIONS = { replacedFiles: 'keep-permissions' };
/**
 * A bash command exceeded its `timeoutMs`. Carries the timeout so a caller can
 * tell it apart from an abort without matching on the message text.
 */
var BashTimeoutError = /* @__PURE__ */ (() => {
    /**
     * A bash command exceeded its `timeoutMs`. Carries the timeout so a caller can
     * tell it apart from an abort without matching on the message text.
     */
    class BashTimeoutError extends error/* AnthropicError */.pJ {
        constructor(timeoutMs) {
            super(`bash command timed out after ${timeoutMs}ms`);
            this.timeoutMs = timeoutMs;
        }
    }
    /** @internal */
    BashTimeoutError._errorName = 'BashTimeoutError';
    return BashTimeoutError;
})();
/**
 * Throw when the deprecated {@link AgentToolContext.unrestrictedPaths} was
 * passed at all. Nothing else reads that property.
 */
function rejectUnrestrictedPaths(value) {
    if (value === undefined)
        return;
    throw new error/* AnthropicError */.pJ('The `unrestrictedPaths` option you passed to the agent toolset (AgentToolContext) is no longer ' +
        "supported. The toolset's file tools (read, write, edit, glob, grep) are now always confined to " +
        'the working directory plus the directories listed in `allowedRoots`. Remove `unrestrictedPaths` ' +
        'from your context; to let the file tools reach any other directory, add it to `allowedRoots`.');
}
/**
 * Returns the `agent_toolset_20260401` implementations bound to `ctx`. The
 * result is a plain array of `BetaRunnableTool`; filter or extend it before
 * handing it to a tool runner:
 *
 * ```ts
 * const tools = [...betaAgentToolset20260401(ctx), myCustomTool];
 * const tools = betaAgentToolset20260401(ctx).filter((t) => t.name !== 'grep');
 * ```
 *
 * Concurrency note: `client.beta.sessions.events.toolRunner` runs a session's
 * tool calls one at a time, unless `maxConcurrentCalls` lets the calls of different
 * session threads, or of a session with async tools, overlap.
 * `client.beta.messages.toolRunner` starts a turn's `tool.run` calls
 * without waiting for one another: together once the reply is complete or, when
 * streaming, each as its call arrives. The toolset below is safe under either model —
 * {@link betaBashTool} serializes its persistent shell internally and the FS
 * tools are independent per call — but {@link betaEditTool}/{@link betaWriteTool}
 * cannot synchronize concurrent writes to the *same* file across processes, so a
 * multi-edit turn touching one path is still subject to inherent FS lost-update
 * races. Custom tools that close over mutable state should do their own queueing.
 */
function betaAgentToolset20260401(ctx) {
    return [
        betaBashTool(ctx),
        betaReadTool(ctx),
        betaWriteTool(ctx),
        betaEditTool(ctx),
        betaGlobTool(ctx),
        betaGrepTool(ctx),
    ];
}
/**
 * Resolves `p` against `ctx.workdir`, follows every symlink, and rejects a result outside `ctx.workdir` and
 * `ctx.allowedRoots`. Whoever opens the result looks it up again, and a symlink can have changed by then.
 */
const resolvePath = refusedBy('resolvePath', async (ctx, p) => {
    const real = await realPath(ctx, p);
    await locate(ctx, real);
    return real;
});
async function realPath(ctx, p) {
    const [real] = await (0,node/* resolveTrusted */.UM)(external_node_path_.resolve(ctx.workdir, p));
    return real;
}
/** The permitted directory that `p` is in, and the way from there. */
function locate(ctx, p) {
    rejectUnrestrictedPaths(ctx.unrestrictedPaths);
    return node/* Root */.bL.locate(trusted([ctx.workdir, ...(ctx.allowedRoots ?? [])]), p, node_ROOT_OPTIONS);
}
async function locateReadable(ctx, p) {
    for (const dir of savedOutputDirs(ctx)) {
        const real = await realPath(ctx, p);
        if (`${real}${external_node_path_.sep}`.startsWith(dir + external_node_path_.sep))
            return locate({ workdir: dir }, real);
    }
    return locate(ctx, p);
}
function trusted(dirs) {
    return dirs.map((dir) => node.TrustedPath.trust(dir));
}
/** Where the file system module refuses something, `tool` fails with its own name and the module's message. */
function refusedBy(tool, run) {
    return async (...args) => {
        try {
            return await run(...args);
        }
        catch (e) {
            if (!(e instanceof node/* SecureFSError */.lr))
                throw e;
            throw Object.assign(new ToolError/* ToolError */.v(`${tool}: ${e.message}`), { cause: e });
        }
    };
}
const savedOutputDirsByContext = new WeakMap();
/** Resolved once, when they are made, so that replacing one with a symlink gives no access to its target. */
function savedOutputDirs(ctx) {
    let dirs = savedOutputDirsByContext.get(ctx);
    if (!dirs)
        savedOutputDirsByContext.set(ctx, (dirs = new Set()));
    return dirs;
}
// ---- bash ----------------------------------------------------------------
/**
 * A persistent /bin/bash process. State (cwd, env, background jobs) survives
 * across exec() calls. Uses pipes rather than a PTY so input is never echoed.
 * The shell and its jobs are killed when this process dies.
 */
var BashSession = /* @__PURE__ */ (() => {
    // ---- bash ----------------------------------------------------------------
    /**
     * A persistent /bin/bash process. State (cwd, env, background jobs) survives
     * across exec() calls. Uses pipes rather than a PTY so input is never echoed.
     * The shell and its jobs are killed when this process dies.
     */
    class BashSession {
        constructor(dir, env) {
            _BashSession_process.set(this, void 0);
            _BashSession_savedOutput.set(this, new SavedOutput(new Set()));
            (0,tslib/* __classPrivateFieldSet */.G)(this, _BashSession_process, new BashProcess(dir, env), "f");
        }
        /** Whether the underlying shell process has exited. */
        get closed() {
            return (0,tslib/* __classPrivateFieldGet */.g)(this, _BashSession_process, "f").closed;
        }
        /**
         * Runs `command`, for at most 295 seconds by default. A timeout or an abort kills the shell and its background jobs.
         * The output has no escape sequences or control characters. Over 30,000 characters it is cut, and ends with the path
         * of a file that has the rest. Rejects if the shell could not start.
         */
        async exec(command, opts = {}) {
            const { timeoutMs = BASH_TIMEOUT_MS, signal } = opts;
            const { output, exitCode, timedOut } = await (0,tslib/* __classPrivateFieldGet */.g)(this, _BashSession_process, "f").run(command, {
                timeoutMs,
                signal,
                savedOutput: (0,tslib/* __classPrivateFieldGet */.g)(this, _BashSession_savedOutput, "f"),
            });
            if (timedOut)
                throw new BashTimeoutError(timeoutMs);
            return { output, exitCode };
        }
        /** Kills the shell and its background jobs. */
        close() {
            void (0,tslib/* __classPrivateFieldGet */.g)(this, _BashSession_process, "f").close();
            void (0,tslib/* __classPrivateFieldGet */.g)(this, _BashSession_savedOutput, "f").remove();
        }
    }
    _BashSession_process = new WeakMap(), _BashSession_savedOutput = new WeakMap();
    return BashSession;
})();
// Commands get the pipes from 30 and 31, numbers that scripts rarely use. They are copies of 10 and 11, where the shell
// saves 1 and 2 inside the braces, so the programs that it runs do not get them. The shell's own output drops what
// traps and `set -xv` print around a command.
const BASH_SETUP = 'exec 10>&- 11>&-; { exec 30>&10 31>&11; } >/dev/null 2>&1; exec >/dev/null 2>&1';
var BashProcess = /* @__PURE__ */ (() => {
    class BashProcess {
        constructor(dir, env) {
            _BashProcess_session.set(this, void 0);
            _BashProcess_closed.set(this, false);
            this.started = startBash(dir, env);
            this.started.then((session) => ((0,tslib/* __classPrivateFieldSet */.G)(this, _BashProcess_session, session, "f"))).catch(() => ((0,tslib/* __classPrivateFieldSet */.G)(this, _BashProcess_closed, true, "f")));
        }
        get closed() {
            return (0,tslib/* __classPrivateFieldGet */.g)(this, _BashProcess_closed, "f") || (0,tslib/* __classPrivateFieldGet */.g)(this, _BashProcess_session, "f")?.closed === true;
        }
        async run(command, opts) {
            const { timeoutMs, signal, savedOutput } = opts;
            const session = await this.started;
            try {
                const answer = await session.exchange((marker) => bashScript(command, marker), {
                    maxBytes: BASH_SAVED_OUTPUT_BYTES,
                    timeoutMs,
                    signal: signal ?? undefined,
                });
                const { stdout, stderr } = answer.truncated ? { stdout: answer.stdoutHead, stderr: answer.stderrHead } : answer;
                const exitCode = Number(answer.rest);
                const output = await bashOutput({ stdout, stderr, exitCode, cut: answer.truncated, savedOutput });
                return { output, exitCode, timedOut: false };
            }
            catch (e) {
                if (!(e instanceof SecureProcessError))
                    throw e;
                if ((0,tslib/* __classPrivateFieldGet */.g)(this, _BashProcess_closed, "f") || e.code === 'closed')
                    throw new error/* AnthropicError */.pJ('bash session terminated', { cause: e });
                // The signal's own reason, so that a caller can tell a cancel from an `AbortSignal.timeout()`.
                if (e.code === 'aborted')
                    throw e.cause;
                if (e.code === 'invalid-argument')
                    throw new error/* AnthropicError */.pJ(e.message, { cause: e });
                const timedOut = e.code === 'timed-out';
                const exitCode = e.exitCode ?? -1;
                const stderr = e.stderr + (timedOut ? `\ncommand timed out after ${timeoutMs / 1000}s\n` : '');
                const output = await bashOutput({ stdout: e.output, stderr, exitCode, cut: false, savedOutput });
                return { output, exitCode, timedOut };
            }
        }
        /** Never rejects. */
        async close() {
            (0,tslib/* __classPrivateFieldSet */.G)(this, _BashProcess_closed, true, "f");
            // Without a wait if there is a session, so that the kill comes before this returns.
            const session = (0,tslib/* __classPrivateFieldGet */.g)(this, _BashProcess_session, "f") ?? (await this.started.catch(() => undefined));
            await session?.close();
        }
    }
    _BashProcess_session = new WeakMap(), _BashProcess_closed = new WeakMap();
    return BashProcess;
})();
/** `env` replaces the environment of this process, which is otherwise passed on without its credentials. */
async function startBash(dir, env) {
    try {
        const bash = await Programs.notInside([]).at('/bin/bash');
        // PS1, PS2 and TERM are always applied, so that the shell prints nothing of its own between commands.
        // HISTFILE keeps a nested shell off the user's history.
        // With another spelling in PWD, `pwd` would print a path that the file tools refuse.
        const add = { PS1: '', PS2: '', TERM: 'dumb', HISTFILE: '', PWD: external_node_path_.resolve(dir) };
        const given = Object.entries(env ?? {}).filter((entry) => entry[1] !== undefined);
        const credentials = Object.keys(process.env).filter((name) => /^ANTHROPIC_/i.test(name));
        const session = await Session.start(bash, args `--noprofile --norc`, {
            cwd: node.TrustedPath.trust(dir),
            env: env ?
                { kind: 'exactly', vars: { PATH: BASH_DEFAULT_PATH, ...Object.fromEntries(given), ...add } }
                : { kind: 'host-without', names: credentials, add },
        });
        // The answer has what the shell printed at its start, such as a locale warning.
        await session.exchange((marker) => `${BASH_SETUP}; ${bashReport(marker, '0')}\n`, {
            maxBytes: 0,
            timeoutMs: BASH_START_TIMEOUT_MS,
        });
        return session;
    }
    catch (e) {
        throw new error/* AnthropicError */.pJ(`could not start /bin/bash in ${dir}`, { cause: e });
    }
}
function bashScript(command, marker) {
    // `eval` survives a syntax error. The braces make it parse the whole command before it runs any of it,
    // and the newlines end a trailing backslash.
    // The assignment keeps `set -e` from taking the status of `false && x` for a failure of `eval`.
    const quoted = command.replace(/'/g, `'\\''`);
    const evaluate = `\\builtin unset __ant_status; { \\builtin eval '{ :\n${quoted}\n\n}\n__ant_status=$?'; }`;
    // </dev/null gives a command that reads stdin EOF. Redirecting both outputs restores them after an `exec >file`.
    // On a group, they also reach an EXIT trap after `set -e`.
    // The status is 1 for a shell that ends here because it could not get its input back.
    const run = `${evaluate} </dev/null >&30 2>&31; ! \\builtin : "\${__ant_status=$?}"`;
    // After `set -m`, an interrupt drops the rest of the line. After the syntax error in `a=(1`, bash 5.3 takes
    // every assignment for a command, so the shell has to end.
    const status = '__ant_status=${__ant_status-$?}';
    return `${run}\n${status} && ${bashReport(marker, '"$__ant_status"')} || \\builtin exit\n`;
}
function bashReport(marker, status) {
    // The split keeps a DEBUG trap from printing the marker. `\builtin` skips functions and aliases.
    const report = `\\builtin printf '%s%s%d\\n' ${marker.slice(0, 8)} ${marker.slice(8)} ${status}`;
    return `${report} >&31 && ${report} >&30`;
}
async function bashOutput(opts) {
    const { stdout, stderr, exitCode, savedOutput } = opts;
    // A long text loses its end, and the reason for a failure is usually in stderr.
    const [first, second] = exitCode === 0 ? [stdout, stderr] : [stderr, stdout];
    const whole = first + (stderr && '\n') + second;
    const cut = opts.cut || Buffer.byteLength(whole) >= BASH_SAVED_OUTPUT_BYTES;
    if (!cut && whole.length <= BASH_OUTPUT_LIMIT)
        return whole.replace(/\n+$/, '');
    const kept = whole.slice(0, BASH_OUTPUT_LIMIT).replace(/[\ud800-\udbff]$/, '');
    let cutLines = 1;
    for (let at = whole.indexOf('\n', kept.length); at >= 0; at = whole.indexOf('\n', at + 1))
        cutLines++;
    const saved = await savedOutput.replace(whole, cut);
    return `${kept}\n\n... [${cut ? 'at least ' : ''}${cutLines} lines truncated] ${saved}...`;
}
var SavedOutput = /* @__PURE__ */ (() => {
    class SavedOutput {
        constructor(liveDirs) {
            _SavedOutput_liveDirs.set(this, void 0);
            _SavedOutput_root.set(this, void 0);
            _SavedOutput_dir.set(this, '');
            _SavedOutput_pending.set(this, Promise.resolve());
            (0,tslib/* __classPrivateFieldSet */.G)(this, _SavedOutput_liveDirs, liveDirs, "f");
        }
        /** Resolves with the sentence that names the file, which is empty if it could not be written. */
        replace(text, cut) {
            const saved = this.remove().then(async () => {
                const tmp = node/* Root */.bL.at(node.TrustedPath.trust(external_node_os_.tmpdir()), node_ROOT_OPTIONS);
                (0,tslib/* __classPrivateFieldSet */.G)(this, _SavedOutput_root, await tmp.createRoot(`bash-output-${external_node_crypto_.randomUUID()}`), "f");
                (0,tslib/* __classPrivateFieldSet */.G)(this, _SavedOutput_dir, (await (0,tslib/* __classPrivateFieldGet */.g)(this, _SavedOutput_root, "f").pathForSubprocess('')).value, "f");
                (0,tslib/* __classPrivateFieldGet */.g)(this, _SavedOutput_liveDirs, "f").add((0,tslib/* __classPrivateFieldGet */.g)(this, _SavedOutput_dir, "f"));
                const file = `${external_node_crypto_.randomUUID()}.txt`;
                const bytes = Buffer.alloc(Math.min(Buffer.byteLength(text), BASH_SAVED_OUTPUT_BYTES));
                // `write` leaves out a character that does not fit whole.
                await (0,tslib/* __classPrivateFieldGet */.g)(this, _SavedOutput_root, "f").write(file, bytes.subarray(0, bytes.write(text)), { ifExists: 'refuse' });
                const what = cut ? `First ${BASH_SAVED_OUTPUT_BYTES >> 20} MiB of output` : 'Full output';
                const where = external_node_path_.join((0,tslib/* __classPrivateFieldGet */.g)(this, _SavedOutput_dir, "f"), file);
                return `${what} saved to: ${where} — use read with view_range to read specific portions. `;
            });
            (0,tslib/* __classPrivateFieldSet */.G)(this, _SavedOutput_pending, saved.catch(() => { }), "f");
            return saved.catch(() => this.remove().then(() => ''));
        }
        remove() {
            const removed = (0,tslib/* __classPrivateFieldGet */.g)(this, _SavedOutput_pending, "f").then(async () => {
                (0,tslib/* __classPrivateFieldGet */.g)(this, _SavedOutput_liveDirs, "f").delete((0,tslib/* __classPrivateFieldGet */.g)(this, _SavedOutput_dir, "f"));
                await (0,tslib/* __classPrivateFieldGet */.g)(this, _SavedOutput_root, "f")?.destroy().catch(() => { });
                (0,tslib/* __classPrivateFieldSet */.G)(this, _SavedOutput_root, undefined, "f");
            });
            return ((0,tslib/* __classPrivateFieldSet */.G)(this, _SavedOutput_pending, removed, "f"));
        }
    }
    _SavedOutput_liveDirs = new WeakMap(), _SavedOutput_root = new WeakMap(), _SavedOutput_dir = new WeakMap(), _SavedOutput_pending = new WeakMap();
    return SavedOutput;
})();
/**
 * Runs commands in a persistent shell, each for at most 295 seconds. Once the shell has ended, every call is
 * refused until one passes `restart`.
 */
function betaBashTool(ctx) {
    rejectUnrestrictedPaths(ctx.unrestrictedPaths);
    const shells = new Map();
    const shellOf = (thread) => {
        let shell = shells.get(thread?.key);
        if (!shell)
            shells.set(thread?.key, (shell = new Shell(ctx)));
        // A signal takes the same listener only once.
        thread?.signal.addEventListener('abort', shell.kill, { once: true });
        return shell;
    };
    return betaTool({
        name: 'bash',
        description: 'Run a bash command in a persistent shell. State (cwd, env vars) persists across calls.',
        inputSchema: {
            type: 'object',
            properties: {
                command: { type: 'string', description: 'The command to run' },
                restart: { type: 'boolean', description: 'Restart the persistent shell before running' },
                timeout_ms: { type: 'integer', description: 'Per-call timeout in milliseconds' },
            },
        },
        run: async ({ command, restart, timeout_ms }, context) => {
            const shell = shellOf(context?._sessionThread);
            const prev = shell.tail;
            const gate = (0,promise/* promiseWithResolvers */.n)();
            shell.tail = gate.promise;
            // Swallow prior rejections — earlier callers got their own error path;
            // we just need to wait for the shell to be free.
            try {
                await prev;
            }
            catch {
                // ignore
            }
            try {
                context?.signal?.throwIfAborted();
                if (restart)
                    await shell.restart();
                if (!command) {
                    if (restart)
                        return 'bash session restarted';
                    throw new ToolError/* ToolError */.v('bash: command is required');
                }
                const timeoutMs = timeout_ms && timeout_ms > 0 ? Math.min(timeout_ms, BASH_TIMEOUT_MS) : BASH_TIMEOUT_MS;
                return await shell.run(command, timeoutMs, context?.signal);
            }
            catch (e) {
                if (e instanceof ToolError/* ToolError */.v)
                    throw e;
                throw new ToolError/* ToolError */.v(`bash: ${e instanceof Error ? e.message : String(e)}`);
            }
            finally {
                gate.resolve();
            }
        },
        close: async () => {
            const killed = [...shells.values()].map((shell) => shell.kill());
            shells.delete(undefined);
            await Promise.all(killed);
        },
    });
}
const BASH_HOW_TO_RESTART = "Call bash with restart set to true to start a new one. It starts in the original working directory, without the old shell's variables, activated environments and background jobs.";
const BASH_SHELL_GONE = `[The shell is gone. ${BASH_HOW_TO_RESTART}]`;
const BASH_COMMAND_NOT_RUN = `[This command did not run, because the shell is gone. ${BASH_HOW_TO_RESTART}]`;
var Shell = /* @__PURE__ */ (() => {
    class Shell {
        constructor(ctx) {
            /** Each call waits for it, so that a restart can't end another call's command. */
            this.tail = Promise.resolve();
            _Shell_ctx.set(this, void 0);
            _Shell_savedOutput.set(this, void 0);
            _Shell_process.set(this, void 0);
            this.kill = async () => {
                await Promise.all([(0,tslib/* __classPrivateFieldGet */.g)(this, _Shell_process, "f")?.close(), (0,tslib/* __classPrivateFieldGet */.g)(this, _Shell_savedOutput, "f").remove()]);
            };
            (0,tslib/* __classPrivateFieldSet */.G)(this, _Shell_ctx, ctx, "f");
            (0,tslib/* __classPrivateFieldSet */.G)(this, _Shell_savedOutput, new SavedOutput(savedOutputDirs(ctx)), "f");
        }
        async run(command, timeoutMs, signal) {
            const bash = ((0,tslib/* __classPrivateFieldSet */.G)(this, _Shell_process, (0,tslib/* __classPrivateFieldGet */.g)(this, _Shell_process, "f") ?? new BashProcess((0,tslib/* __classPrivateFieldGet */.g)(this, _Shell_ctx, "f").workdir, (0,tslib/* __classPrivateFieldGet */.g)(this, _Shell_ctx, "f").env), "f"));
            await bash.started.catch((e) => {
                (0,tslib/* __classPrivateFieldSet */.G)(this, _Shell_process, undefined, "f");
                throw e;
            });
            if (bash.closed)
                throw new ToolError/* ToolError */.v(BASH_COMMAND_NOT_RUN);
            const savedOutput = (0,tslib/* __classPrivateFieldGet */.g)(this, _Shell_savedOutput, "f");
            const { output, exitCode } = await bash.run(command, { timeoutMs, signal, savedOutput });
            let text = bash.closed ? `${output || '(no output)'}\n${BASH_SHELL_GONE}` : output;
            const note = await (0,tslib/* __classPrivateFieldGet */.g)(this, _Shell_ctx, "f")._saveMemoryFiles?.(signal);
            if (note)
                text = `${text || '(no output)'}\n${note}`;
            if (exitCode !== 0)
                throw new ToolError/* ToolError */.v(text || '(no output)');
            return text;
        }
        async restart() {
            await this.kill();
            (0,tslib/* __classPrivateFieldSet */.G)(this, _Shell_process, undefined, "f");
        }
    }
    _Shell_ctx = new WeakMap(), _Shell_savedOutput = new WeakMap(), _Shell_process = new WeakMap();
    return Shell;
})();
// ---- fs ------------------------------------------------------------------
function betaReadTool(ctx) {
    rejectUnrestrictedPaths(ctx.unrestrictedPaths);
    return betaTool({
        name: 'read',
        description: 'Read a UTF-8 text, image, or PDF file relative to the workdir.',
        inputSchema: {
            type: 'object',
            properties: {
                file_path: { type: 'string' },
                view_range: {
                    type: 'array',
                    items: { type: 'integer' },
                    description: '[start_line, end_line] 1-indexed inclusive',
                },
            },
            required: ['file_path'],
        },
        run: refusedBy('read', async ({ file_path, view_range }) => {
            if (!file_path)
                throw new ToolError/* ToolError */.v('read: file_path is required');
            const { root, path: rel } = await locateReadable(ctx, file_path);
            if (view_range?.length && view_range.length !== 2) {
                throw new ToolError/* ToolError */.v('read: view_range must be [start_line, end_line]');
            }
            const mediaType = await sniffMediaType(root, rel, file_path);
            const size = (await root.stat(rel))?.size ?? 0;
            if (mediaType) {
                if (view_range?.length) {
                    throw new ToolError/* ToolError */.v('read: view_range is not supported for image/PDF files');
                }
                return await readMedia(root, rel, file_path, size, mediaType, ctx);
            }
            const { maxFileBytes: limit = DEFAULT_MAX_READ_BYTES } = ctx;
            if (limit !== null && size > limit) {
                if (!view_range?.length) {
                    throw new ToolError/* ToolError */.v(`read: ${file_path} is ${size} bytes, exceeds ${limit}-byte limit. ` +
                        'Use the view_range parameter to read specific line ranges, e.g. view_range: [1, 500].');
                }
                const [startLine, endLine] = view_range;
                return await readRangeStreaming(root, rel, file_path, startLine, endLine, limit);
            }
            const data = decodeUtf8(await readBytes(root, rel, limit), file_path);
            if (!view_range?.length)
                return data;
            const [startLine, endLine] = view_range;
            const lines = data.split('\n');
            const start = Math.max(0, startLine - 1);
            const end = endLine > 0 ? endLine : lines.length;
            return lines.slice(start, end).join('\n');
        }),
    });
}
async function readBytes(root, rel, maxBytes) {
    const bytes = await root.read(rel, { maxBytes });
    if (!bytes)
        throw new node/* SecureFSError */.lr('not-found', rel);
    return Buffer.from(bytes);
}
async function readMedia(root, rel, filePath, size, mediaType, ctx) {
    const { maxImageBase64Bytes = DEFAULT_MAX_IMAGE_BASE64_BYTES, maxPdfBytes = DEFAULT_MAX_PDF_BYTES, maxFileBytes, } = ctx;
    // n raw bytes encode to 4*ceil(n/3) base64 bytes.
    const maxImageBytes = Math.floor((maxImageBase64Bytes ?? Infinity) / 4) * 3;
    const limit = Math.min(mediaType === 'application/pdf' ? maxPdfBytes ?? Infinity : maxImageBytes, maxFileBytes ?? Infinity);
    if (size > limit) {
        throw new ToolError/* ToolError */.v(`read: ${filePath} is ${size} bytes, exceeds ${limit}-byte limit for image/PDF files.`);
    }
    const data = (await readBytes(root, rel, limit)).toString('base64');
    return mediaType === 'application/pdf' ?
        [{ type: 'document', source: { type: 'base64', media_type: mediaType, data } }]
        : [{ type: 'image', source: { type: 'base64', media_type: mediaType, data } }];
}
async function sniffMediaType(root, rel, filePath) {
    const { value: real } = await root.pathForSubprocess(rel);
    const extensions = [filePath, real].map((name) => external_node_path_.extname(name).toLowerCase());
    if (!extensions.some((extension) => MEDIA_EXTENSIONS.includes(extension)))
        return undefined;
    const start = await root.readStream(rel, async ({ chunks }) => {
        for await (const chunk of chunks)
            return Buffer.from(chunk).toString('latin1', 0, 12);
        return '';
    });
    const head = start ?? '';
    if (head.startsWith('\x89PNG\r\n\x1a\n'))
        return 'image/png';
    if (head.startsWith('\xff\xd8\xff'))
        return 'image/jpeg';
    if (head.startsWith('GIF87a') || head.startsWith('GIF89a'))
        return 'image/gif';
    if (head.startsWith('RIFF') && head.startsWith('WEBP', 8))
        return 'image/webp';
    if (head.startsWith('%PDF-'))
        return 'application/pdf';
    return undefined;
}
function decodeUtf8(bytes, filePath) {
    if (!external_node_buffer_.isUtf8(bytes)) {
        throw new ToolError/* ToolError */.v(`read: ${filePath}: not valid UTF-8 text (binary files are only supported for image/PDF extensions)`);
    }
    return bytes.toString('utf8');
}
/** Returns lines `[startLine, endLine]` of the file at `rel`, capping the selected bytes at `limit`. */
async function readRangeStreaming(root, rel, filePath, startLine, endLine, limit) {
    const lines = new LineRangeCollector(filePath, startLine, endLine, limit);
    if (lines.rangeIsEmpty())
        return '';
    // Byte chunks rather than readline: a single huge line must never be buffered
    // whole, so memory stays bounded by `limit` plus one chunk.
    const text = await root.readStream(rel, async ({ chunks }) => {
        for await (const chunk of chunks) {
            lines.collectFrom(chunk);
            if (lines.rangeIsCollected())
                break;
        }
        return lines.text();
    });
    return text ?? '';
}
var LineRangeCollector = /* @__PURE__ */ (() => {
    /** Collects the bytes of lines `[startLine, endLine]` from consecutive file chunks, capped at `limit`. */
    class LineRangeCollector {
        constructor(filePath, startLine, endLine, limit) {
            _LineRangeCollector_instances.add(this);
            _LineRangeCollector_filePath.set(this, void 0);
            _LineRangeCollector_startLine.set(this, void 0);
            _LineRangeCollector_endLine.set(this, void 0);
            _LineRangeCollector_start.set(this, void 0);
            _LineRangeCollector_end.set(this, void 0);
            _LineRangeCollector_limit.set(this, void 0);
            _LineRangeCollector_line.set(this, 0);
            _LineRangeCollector_collected.set(this, []);
            _LineRangeCollector_collectedBytes.set(this, 0);
            (0,tslib/* __classPrivateFieldSet */.G)(this, _LineRangeCollector_filePath, filePath, "f");
            (0,tslib/* __classPrivateFieldSet */.G)(this, _LineRangeCollector_startLine, startLine, "f");
            (0,tslib/* __classPrivateFieldSet */.G)(this, _LineRangeCollector_endLine, endLine, "f");
            (0,tslib/* __classPrivateFieldSet */.G)(this, _LineRangeCollector_start, Math.max(0, startLine - 1), "f");
            (0,tslib/* __classPrivateFieldSet */.G)(this, _LineRangeCollector_end, endLine > 0 ? endLine : Infinity, "f");
            (0,tslib/* __classPrivateFieldSet */.G)(this, _LineRangeCollector_limit, limit, "f");
        }
        rangeIsEmpty() {
            return (0,tslib/* __classPrivateFieldGet */.g)(this, _LineRangeCollector_end, "f") <= (0,tslib/* __classPrivateFieldGet */.g)(this, _LineRangeCollector_start, "f");
        }
        rangeIsCollected() {
            return (0,tslib/* __classPrivateFieldGet */.g)(this, _LineRangeCollector_line, "f") >= (0,tslib/* __classPrivateFieldGet */.g)(this, _LineRangeCollector_end, "f");
        }
        collectFrom(chunk) {
            var _a;
            let lineStart = 0;
            while (lineStart < chunk.length && !this.rangeIsCollected()) {
                const newline = chunk.indexOf(0x0a, lineStart);
                const lineEnd = newline < 0 ? chunk.length : newline;
                if ((0,tslib/* __classPrivateFieldGet */.g)(this, _LineRangeCollector_line, "f") >= (0,tslib/* __classPrivateFieldGet */.g)(this, _LineRangeCollector_start, "f")) {
                    (0,tslib/* __classPrivateFieldGet */.g)(this, _LineRangeCollector_instances, "m", _LineRangeCollector_collect).call(this, chunk.subarray(lineStart, lineEnd), newline >= 0);
                }
                if (newline < 0)
                    break;
                (0,tslib/* __classPrivateFieldSet */.G)(this, _LineRangeCollector_line, (_a = (0,tslib/* __classPrivateFieldGet */.g)(this, _LineRangeCollector_line, "f"), _a++, _a), "f");
                lineStart = newline + 1;
            }
        }
        text() {
            return decodeUtf8(Buffer.concat((0,tslib/* __classPrivateFieldGet */.g)(this, _LineRangeCollector_collected, "f"), (0,tslib/* __classPrivateFieldGet */.g)(this, _LineRangeCollector_collectedBytes, "f")), (0,tslib/* __classPrivateFieldGet */.g)(this, _LineRangeCollector_filePath, "f"));
        }
    }
    _LineRangeCollector_filePath = new WeakMap(), _LineRangeCollector_startLine = new WeakMap(), _LineRangeCollector_endLine = new WeakMap(), _LineRangeCollector_start = new WeakMap(), _LineRangeCollector_end = new WeakMap(), _LineRangeCollector_limit = new WeakMap(), _LineRangeCollector_line = new WeakMap(), _LineRangeCollector_collected = new WeakMap(), _LineRangeCollector_collectedBytes = new WeakMap(), _LineRangeCollector_instances = new WeakSet(), _LineRangeCollector_collect = function _LineRangeCollector_collect(lineBytes, newlineTerminated) {
        (0,tslib/* __classPrivateFieldGet */.g)(this, _LineRangeCollector_collected, "f").push(lineBytes);
        (0,tslib/* __classPrivateFieldSet */.G)(this, _LineRangeCollector_collectedBytes, (0,tslib/* __classPrivateFieldGet */.g)(this, _LineRangeCollector_collectedBytes, "f") + lineBytes.length, "f");
        if (newlineTerminated && (0,tslib/* __classPrivateFieldGet */.g)(this, _LineRangeCollector_line, "f") + 1 < (0,tslib/* __classPrivateFieldGet */.g)(this, _LineRangeCollector_end, "f")) {
            (0,tslib/* __classPrivateFieldGet */.g)(this, _LineRangeCollector_collected, "f").push(NEWLINE);
            (0,tslib/* __classPrivateFieldSet */.G)(this, _LineRangeCollector_collectedBytes, (0,tslib/* __classPrivateFieldGet */.g)(this, _LineRangeCollector_collectedBytes, "f") + NEWLINE.length, "f");
        }
        if ((0,tslib/* __classPrivateFieldGet */.g)(this, _LineRangeCollector_collectedBytes, "f") > (0,tslib/* __classPrivateFieldGet */.g)(this, _LineRangeCollector_limit, "f"))
            throw (0,tslib/* __classPrivateFieldGet */.g)(this, _LineRangeCollector_instances, "m", _LineRangeCollector_overLimitError).call(this);
    }, _LineRangeCollector_overLimitError = function _LineRangeCollector_overLimitError() {
        if ((0,tslib/* __classPrivateFieldGet */.g)(this, _LineRangeCollector_end, "f") - (0,tslib/* __classPrivateFieldGet */.g)(this, _LineRangeCollector_start, "f") === 1) {
            return new ToolError/* ToolError */.v(`read: line ${(0,tslib/* __classPrivateFieldGet */.g)(this, _LineRangeCollector_start, "f") + 1} of ${(0,tslib/* __classPrivateFieldGet */.g)(this, _LineRangeCollector_filePath, "f")} alone exceeds ${(0,tslib/* __classPrivateFieldGet */.g)(this, _LineRangeCollector_limit, "f")}-byte limit. ` +
                'The read tool cannot return part of a line, so view_range cannot narrow this further.');
        }
        return new ToolError/* ToolError */.v(`read: view_range [${(0,tslib/* __classPrivateFieldGet */.g)(this, _LineRangeCollector_startLine, "f")}, ${(0,tslib/* __classPrivateFieldGet */.g)(this, _LineRangeCollector_endLine, "f")}] of ${(0,tslib/* __classPrivateFieldGet */.g)(this, _LineRangeCollector_filePath, "f")} exceeds ${(0,tslib/* __classPrivateFieldGet */.g)(this, _LineRangeCollector_limit, "f")}-byte limit. ` +
            'Narrow the view_range to read a smaller portion.');
    };
    return LineRangeCollector;
})();
function betaWriteTool(ctx) {
    rejectUnrestrictedPaths(ctx.unrestrictedPaths);
    return betaTool({
        name: 'write',
        description: 'Write a UTF-8 text file relative to the workdir, creating parent directories as needed.',
        inputSchema: {
            type: 'object',
            properties: { file_path: { type: 'string' }, content: { type: 'string' } },
            required: ['file_path', 'content'],
        },
        run: refusedBy('write', async ({ file_path, content }, context) => {
            if (!file_path)
                throw new ToolError/* ToolError */.v('write: file_path is required');
            await node/* Root */.bL.ensure(node.TrustedPath.trust(ctx.workdir), node_ROOT_OPTIONS);
            await writeText('write', ctx, file_path, content ?? '', { signal: context?.signal });
            return `wrote ${Buffer.byteLength(content ?? '')} bytes to ${file_path}`;
        }),
    });
}
async function writeText(tool, ctx, filePath, content, opts) {
    const { root, path: rel } = await locate(ctx, filePath);
    const readOnly = trusted([...(ctx.readOnlyRoots ?? []), ...savedOutputDirs(ctx)]);
    if (ctx._writeMemoryFile) {
        const real = await realPath(ctx, filePath);
        const isReadOnly = await (0,node/* insideAny */.lM)(readOnly);
        try {
            if (!isReadOnly(real) && (await ctx._writeMemoryFile(real, content, opts)))
                return;
        }
        catch (e) {
            throw e instanceof ToolError/* ToolError */.v ? new ToolError/* ToolError */.v(`${tool}: ${filePath}: ${e.message}`) : e;
        }
    }
    await root.withReadOnly(readOnly).write(rel, content, { ifExists: 'replace' });
}
function betaEditTool(ctx) {
    rejectUnrestrictedPaths(ctx.unrestrictedPaths);
    return betaTool({
        name: 'edit',
        description: 'Replace old_string with new_string in a file. old_string must be unique unless replace_all.',
        inputSchema: {
            type: 'object',
            properties: {
                file_path: { type: 'string' },
                old_string: { type: 'string' },
                new_string: { type: 'string' },
                replace_all: { type: 'boolean' },
            },
            required: ['file_path', 'old_string', 'new_string'],
        },
        run: refusedBy('edit', async ({ file_path, old_string, new_string, replace_all }, context) => {
            if (!file_path)
                throw new ToolError/* ToolError */.v('edit: file_path is required');
            if (!old_string)
                throw new ToolError/* ToolError */.v('edit: old_string is required');
            const { root, path: rel } = await locate(ctx, file_path);
            const { maxFileBytes: limit = DEFAULT_MAX_FILE_BYTES } = ctx;
            const bytes = await readBytes(root, rel, limit).catch((e) => {
                if (e.code !== 'too-large')
                    throw e;
                throw new ToolError/* ToolError */.v(`edit: ${file_path} exceeds ${limit}-byte limit. ` +
                    'The edit tool loads the whole file and cannot modify a file this large.');
            });
            if (!external_node_buffer_.isUtf8(bytes)) {
                throw new ToolError/* ToolError */.v(`edit: ${file_path}: not valid UTF-8 text (cannot edit binary files)`);
            }
            const data = bytes.toString('utf8');
            const count = data.split(old_string).length - 1;
            if (count === 0)
                throw new ToolError/* ToolError */.v(`edit: old_string not found in ${file_path}`);
            if (replace_all && count > 1 && limit !== null) {
                const size = Buffer.byteLength(data) + count * (Buffer.byteLength(new_string) - Buffer.byteLength(old_string));
                if (size > limit) {
                    throw new ToolError/* ToolError */.v(`edit: ${count} replacements would make ${file_path} ${size} bytes, exceeds ${limit}-byte limit.`);
                }
            }
            let updated;
            if (replace_all) {
                updated = data.split(old_string).join(new_string);
            }
            else {
                if (count > 1)
                    throw new ToolError/* ToolError */.v(`edit: old_string appears ${count} times in ${file_path} (must be unique)`);
                // Callback form so `$&`/`$1`/`` $` `` in new_string are inserted
                // literally instead of expanded as replacement patterns.
                updated = data.replace(old_string, () => new_string);
            }
            await writeText('edit', ctx, file_path, updated, { replacing: data, signal: context?.signal });
            return `edited ${file_path} (${replace_all ? count : 1} replacement(s))`;
        }),
    });
}
// ---- search --------------------------------------------------------------
function betaGlobTool(ctx) {
    rejectUnrestrictedPaths(ctx.unrestrictedPaths);
    return betaTool({
        name: 'glob',
        description: 'Match files under the workdir against a glob pattern. Results are mtime-sorted, newest first.',
        inputSchema: {
            type: 'object',
            properties: {
                pattern: { type: 'string' },
                path: { type: 'string', description: 'Directory to search in. Defaults to the workdir.' },
            },
            required: ['pattern'],
        },
        run: refusedBy('glob', async ({ pattern, path: searchPath }) => {
            if (!pattern)
                throw new ToolError/* ToolError */.v('glob: pattern is required');
            if (external_node_path_.isAbsolute(pattern)) {
                throw new ToolError/* ToolError */.v('glob: absolute pattern not permitted; pass a relative pattern (and optionally path)');
            }
            if (pattern.split(/[\\/{},]/).includes('..')) {
                throw new ToolError/* ToolError */.v('glob: ".." is not permitted in the pattern');
            }
            const { root, path: rel } = await locate(ctx, searchPath || '.');
            const { value: real } = await root.pathForSubprocess(rel);
            const top = searchPath ? real : external_node_path_.resolve(ctx.workdir);
            // The directories that the pattern starts with are not matched, so one can be a symlink or `node_modules`.
            const normalized = external_node_path_.posix.normalize(pattern.replaceAll('\\', '/'));
            const [named] = normalized.match(/^([^*?[{(/]+\/)*/);
            const patterns = parseGlob(normalized.slice(named.length));
            const dir = external_node_path_.posix.join(rel, named);
            if ((await root.stat(dir))?.kind !== 'dir')
                return 'no matches';
            const matches = [];
            const limits = { ifUnlistable: 'skip', maxEntries: null, maxDepth: WALK_MAX_DEPTH };
            await root.walk(dir, limits, (entry) => {
                if (SKIPPED_WHEN_SEARCHING.test(entry.path))
                    return 'skip';
                const file = external_node_path_.posix.relative(dir, entry.path);
                const partsLeft = patterns.flatMap((parts) => unmatchedParts(parts, file.split('/')));
                if (entry.kind === 'file' && partsLeft.includes(0)) {
                    matches.push({ path: external_node_path_.join(top, named, file), mtimeNs: entry.mtimeNs });
                }
                if (matches.length === WALK_MAX_ENTRIES)
                    return 'stop';
                return partsLeft.some((count) => count > 0) ? undefined : 'skip';
            });
            if (matches.length === 0)
                return 'no matches';
            matches.sort((a, b) => Number(b.mtimeNs - a.mtimeNs));
            return matches
                .slice(0, GLOB_RESULT_LIMIT)
                .map((m) => m.path)
                .join('\n');
        }),
    });
}
/** More than one if the pattern has braces. */
function parseGlob(pattern) {
    if (/[@+?!]\(|\{[^{},.]+\.\.[^{},]+\}|\[:\w+:\]/.test(pattern))
        throw new ToolError/* ToolError */.v(GLOB_UNSUPPORTED);
    const patterns = new Set([pattern]);
    for (const p of patterns) {
        if (p.length > GLOB_PATTERN_LIMIT || patterns.size > GLOB_PATTERN_LIMIT) {
            throw new ToolError/* ToolError */.v(`glob: the pattern has more than ${GLOB_PATTERN_LIMIT} characters or alternatives`);
        }
        const [braces] = p.match(/\{[^{},]*,[^{}]*\}/) ?? [];
        if (!braces)
            continue;
        patterns.delete(p);
        for (const item of braces.slice(1, -1).split(','))
            patterns.add(p.replace(braces, () => item));
    }
    return [...patterns].map((p) => external_node_path_.posix
        .normalize(`./${p}`)
        .replace(/(^|\/)\*\*$/, '$&/*')
        .split('/')
        .map((part) => (part === '**' ? part : nameRegExp(part))));
}
function nameRegExp(glob) {
    const escape = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    const [first, ...rest] = glob.split(/\*+/).map((text) => text.replace(/\[([!^]?)([^\]]+)\]|./gsu, (char, not, set) => set ? `[${not && '^'}${escape(set)}]`
        : char === '?' ? '.'
            : escape(char)));
    // Only the last `*` backtracks, or a pattern with many of them could take forever.
    const stars = rest.map((text, i) => (i < rest.length - 1 ? `(?=(.*?${text}))\\${i + 1}` : `.*${text}`));
    const start = /^[*?[]/.test(glob) ? '^(?!\\.)' : '^';
    const flags = ['darwin', 'win32'].includes(process.platform) ? 'isu' : 'su';
    try {
        return new RegExp(start + first + stars.join('') + '$', flags);
    }
    catch {
        throw new ToolError/* ToolError */.v(GLOB_UNSUPPORTED);
    }
}
/** For each prefix of the pattern that matches the names, how many of its parts are left. */
function unmatchedParts(parts, names) {
    let lengths = new Set([0]);
    for (const name of names) {
        const next = new Set();
        for (const length of lengths) {
            const part = parts[length];
            if (part === '**') {
                lengths.add(length + 1);
                if (!name.startsWith('.'))
                    next.add(length);
            }
            else if (part?.test(name)) {
                next.add(length + 1);
            }
        }
        lengths = next;
    }
    return [...lengths].map((length) => parts.length - length);
}
/**
 * Searches with the first `rg` on `PATH` that neither is in `workdir` or `allowedRoots` nor is reached through a
 * symlink there, or with a built-in search when there is none. `rg` runs for at most 60 seconds, and of the variables
 * of the process it gets only the locale, `TZ` and `TMPDIR`.
 */
function betaGrepTool(ctx) {
    rejectUnrestrictedPaths(ctx.unrestrictedPaths);
    return betaTool({
        name: 'grep',
        description: 'Search file contents for a regex. Uses ripgrep if available, otherwise a built-in walker.',
        inputSchema: {
            type: 'object',
            properties: { pattern: { type: 'string' }, path: { type: 'string' } },
            required: ['pattern'],
        },
        run: refusedBy('grep', async ({ pattern, path: p }, context) => {
            if (!pattern)
                throw new ToolError/* ToolError */.v('grep: pattern is required');
            const { root, path: rel } = await locateReadable(ctx, p || '.');
            const searchPath = p ? (await root.pathForSubprocess(rel)).value : external_node_path_.resolve(ctx.workdir);
            const writable = trusted([ctx.workdir, ...(ctx.allowedRoots ?? [])]);
            const rg = await Programs.notInside(writable)
                .find('rg')
                .catch(() => undefined);
            return ((rg && (await runRipgrep(rg, pattern, searchPath, context?.signal))) ??
                runWalkGrep(pattern, root, rel, searchPath, context?.signal));
        }),
    });
}
/** Nothing if `rg` is a script that cannot find its program, such as a version manager's. */
async function runRipgrep(rg, pattern, searchPath, signal) {
    // `rg` 13 and older drop every leading `=` of the pattern.
    pattern = pattern.replace(/^=/, '[=]');
    try {
        const result = await run(rg, args `--no-config -n --no-heading --regexp=${pattern} -- ${searchPath}`, {
            cwd: node.TrustedPath.trust('/'),
            timeoutMs: GREP_TIMEOUT_MS,
            maxBytes: GREP_OUTPUT_LIMIT,
            exits: { 0: 'matches', 1: 'no matches', 126: 'not found', 127: 'not found' },
            signal: signal ?? undefined,
        });
        if (result.exit === 'not found')
            return undefined;
        if (result.exit === 'truncated') {
            return result.head + `\n[output truncated at ${GREP_OUTPUT_LIMIT} bytes]`;
        }
        return result.exit === 'matches' ? result.stdout : result.exit;
    }
    catch (e) {
        throw e instanceof SecureProcessError ?
            new ToolError/* ToolError */.v(`grep: ${e.message}\n${e.stderr}${e.output}`.trimEnd())
            : e;
    }
}
// Each search has its own worker, and enough of them at once would use up this process's memory, threads or files.
const grepSlots = new async_queue/* AsyncQueue */.O();
for (let i = 0; i < GREP_MAX_SEARCHES; i++)
    grepSlots.push();
async function runWalkGrep(pattern, root, rel, searchPath, signal) {
    let re;
    try {
        re = new RegExp(pattern);
    }
    catch (e) {
        throw new ToolError/* ToolError */.v(`grep: invalid regex: ${e instanceof Error ? e.message : String(e)}`);
    }
    if (signal?.aborted)
        throw new ToolError/* ToolError */.v('grep: aborted');
    const { done } = await grepSlots.next(signal ?? undefined);
    if (done)
        throw new ToolError/* ToolError */.v('grep: aborted');
    const hits = [];
    let budget = GREP_OUTPUT_LIMIT;
    const push = (line) => {
        budget -= line.length + 1;
        if (budget < 0) {
            hits.push(`[output truncated at ${GREP_OUTPUT_LIMIT} bytes]`);
            return false;
        }
        hits.push(line);
        return true;
    };
    const stop = new AbortController();
    const unlink = (0,abort/* linkAbort */.Hf)(signal, stop);
    const timer = setTimeout(() => stop.abort(), GREP_TIMEOUT_MS);
    const match = lineMatcher(re, stop.signal);
    const grepPath = async (file) => {
        const shown = external_node_path_.join(searchPath, external_node_path_.posix.relative(rel, file));
        const goOn = await root
            .readStream(file, ({ chunks }) => grepFile(external_node_stream_.Readable.from(chunks), shown, match, push, stop.signal))
            .catch((e) => {
            if (!(e instanceof node/* SecureFSError */.lr))
                throw e;
        });
        return goOn ?? true;
    };
    const search = async () => {
        if ((await root.stat(rel))?.kind === 'file')
            return grepPath(rel);
        let remaining = WALK_MAX_ENTRIES;
        const limits = { ifUnlistable: 'skip', maxEntries: null, maxDepth: WALK_MAX_DEPTH };
        return root.walk(rel, limits, async (entry) => {
            if (SKIPPED_WHEN_SEARCHING.test(entry.path))
                return 'skip';
            if (remaining-- <= 0 || stop.signal.aborted)
                return 'stop';
            return entry.kind === 'file' && !(await grepPath(entry.path)) ? 'stop' : undefined;
        });
    };
    try {
        await Promise.race([search(), external_node_events_.once(stop.signal, 'abort')]);
        if (signal?.aborted)
            throw new ToolError/* ToolError */.v('grep: aborted');
        if (stop.signal.aborted) {
            if (hits.length === 0)
                throw new ToolError/* ToolError */.v(`grep: timed out after ${GREP_TIMEOUT_MS / 1000}s`);
            hits.push(`[the search was cut short after ${GREP_TIMEOUT_MS} ms]`);
        }
    }
    finally {
        clearTimeout(timer);
        unlink();
        stop.abort();
        grepSlots.push();
    }
    if (hits.length === 0)
        return 'no matches';
    return hits.join('\n');
}
async function grepFile(stream, file, match, push, signal) {
    // An abort closes `rl`, which stops listening for errors while the file may still be read.
    stream.on('error', () => { });
    const rl = external_node_readline_.createInterface({ input: stream, crlfDelay: Infinity, signal });
    // `rl` buffers a line until it ends, and one too long for a string throws outside this `try`.
    stream.on('data', (chunk) => {
        if (chunk.includes('\0'))
            rl.close();
    });
    try {
        for await (const { numbers, lines } of lineBatches(rl)) {
            const matched = await match(lines);
            for (const [i, line] of lines.entries()) {
                if (matched[i] && !push(`${file}:${numbers[i]}:${line}`))
                    return false;
            }
            if (matched.length < lines.length)
                break;
        }
    }
    finally {
        rl.close();
        stream.destroy();
    }
    return true;
}
async function* lineBatches(input) {
    let i = 0;
    let numbers = [];
    let lines = [];
    try {
        for await (const line of input) {
            i++;
            // Cap line length: `pattern` is model-supplied and JS regexes backtrack,
            // so a pathological pattern against a very long line is a ReDoS.
            if (line.length > GREP_MAX_LINE_LENGTH)
                continue;
            numbers.push(i);
            if (lines.push(line) < GREP_BATCH_LINES)
                continue;
            yield { numbers, lines };
            numbers = [];
            lines = [];
        }
    }
    catch {
        // unreadable / binary
    }
    if (lines.length > 0)
        yield { numbers, lines };
}
/**
 * Matches lines on a worker thread, which leaves this one free and can be terminated while a regex backtracks.
 * Where no worker can start, it matches on this thread, where each batch of lines runs to its end.
 */
function lineMatcher(re, signal) {
    let reply = (0,promise/* promiseWithResolvers */.n)();
    const fail = (cause) => {
        reply.promise.catch(() => { });
        reply.reject(Object.assign(new ToolError/* ToolError */.v(`grep: search failed: ${cause.message}`), { cause }));
    };
    const start = async () => {
        try {
            const worker = new external_node_worker_threads_.Worker(GREP_WORKER_SOURCE, {
                eval: true,
                workerData: re.source,
                // keep this process's credentials and preloads out of the thread
                env: {},
                execArgv: [],
                // otherwise a thread that can't start leaks listeners on this process's streams
                stdout: true,
                stderr: true,
                // the default stack is smaller than the main thread's, and V8 crashes compiling a deeply nested regex on it
                resourceLimits: { stackSizeMb: 8 },
            });
            signal.addEventListener('abort', () => void worker.terminate(), { once: true });
            worker.on('message', (matched) => {
                reply.resolve(matched);
                reply = (0,promise/* promiseWithResolvers */.n)();
            });
            worker.on('error', fail);
            worker.on('exit', (code) => fail(new error/* AnthropicError */.pJ(`worker exited with code ${code}`)));
            await reply.promise;
            return worker;
        }
        catch {
            return null;
        }
    };
    let starting;
    return async (lines) => {
        if (signal.aborted)
            return [];
        const worker = await (starting ?? (starting = start()));
        // An abort also ends a worker that is still starting, which must not move the search to this thread.
        if (signal.aborted)
            return [];
        if (worker) {
            worker.postMessage(lines);
            return reply.promise;
        }
        const matched = [];
        try {
            for (const line of lines)
                matched.push(re.test(line));
        }
        catch {
            // the regex overflowed its stack
        }
        return matched;
    };
}
// The first message says that it is ready. The pattern is used only after that, because one that is too deep for
// this thread's stack must not move the search to the main thread. The loop is the one in `lineMatcher`.
const GREP_WORKER_SOURCE = `
const { parentPort, workerData } = require('node:worker_threads');
let re;
parentPort.on('message', (lines) => {
  re ??= new RegExp(workerData);
  const matched = [];
  try {
    for (const line of lines) matched.push(re.test(line));
  } catch {}
  parentPort.postMessage(matched);
});
parentPort.postMessage([]);
`;
//# sourceMappingURL=node.mjs.map

/***/ })

};
;