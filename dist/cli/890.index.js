"use strict";
exports.id = 890;
exports.ids = [890];
exports.modules = {

/***/ 5890:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ fix_command)
});

// EXTERNAL MODULE: ./build/checks/conflict/json.js
var conflict_json = __webpack_require__(2729);
// EXTERNAL MODULE: ./build/checks/conflict/words.js
var words = __webpack_require__(1078);
// EXTERNAL MODULE: ./build/checks/items.js + 21 modules
var items = __webpack_require__(6322);
// EXTERNAL MODULE: ./build/editing/edit.js
var editing_edit = __webpack_require__(6595);
// EXTERNAL MODULE: ./build/explain/sentences.js
var sentences = __webpack_require__(2101);
// EXTERNAL MODULE: ./build/explain/terminal.js
var terminal = __webpack_require__(9782);
// EXTERNAL MODULE: ./build/lint/result.js
var result = __webpack_require__(2263);
// EXTERNAL MODULE: ./build/cli/command.js
var command = __webpack_require__(3192);
// EXTERNAL MODULE: ./build/cli/files.js
var files = __webpack_require__(2566);
// EXTERNAL MODULE: ./build/cli/limits.js
var limits = __webpack_require__(2937);
// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(8288);
;// CONCATENATED MODULE: ./build/cli/repair-names.js
const VERBS = {
    drop: 'drop',
    strengthen: 'narrow',
    assume: 'assume',
    change: 'change',
};
/**
 * Names such as `drop-R2`, `narrow-R2` and `narrow-R2-2`. They carry the id, so that a name from an older listing
 * cannot change another requirement. Conflicts that share a repair show it under one name.
 */
function repairNames(conflicts) {
    const keyOf = ({ path, edit }) => JSON.stringify([path, edit]);
    const names = new Map();
    const uses = new Map();
    const taken = new Set();
    for (const repair of conflicts.flatMap(({ repairs }) => repairs)) {
        if (names.has(keyOf(repair)))
            continue;
        const stem = `${VERBS[repair.kind]}-${repair.kind === 'assume' ? repair.id : repair.member.id}`;
        let [count, name] = [uses.get(stem) ?? 1, stem];
        while (taken.has(name))
            name = `${stem}-${++count}`;
        uses.set(stem, count);
        taken.add(name);
        names.set(keyOf(repair), name);
    }
    return (repair) => names.get(keyOf(repair)) ?? '';
}

// EXTERNAL MODULE: ./build/cli/specs.js
var specs = __webpack_require__(2293);
// EXTERNAL MODULE: ./build/cli/write.js
var write = __webpack_require__(2846);
;// CONCATENATED MODULE: ./build/cli/commands/fix.js














const fix_command = {
    synopsis: '[--json] SPEC [--apply REPAIR]',
    description: 'Lists the checked repairs of each conflict, each under a name, and exits 1 if there is a conflict. With --apply, makes the one repair that you name and changes nothing else. It never chooses.',
    operands: command/* ONE_OPERAND */.VC,
    flags: { apply: { value: 'REPAIR', help: 'The name of the repair to make, such as drop-R2' }, ...limits/* TIME_LIMIT_FLAG */.T },
    run(invocation) {
        const analysis = (0,specs/* lintOperand */.PB)(invocation);
        const conflicts = analysis.findings.filter((finding) => finding.kind === 'conflict');
        const wanted = invocation.valueOf('apply');
        if (wanted === undefined)
            return list(analysis, conflicts, invocation.json);
        apply(analysis.spec.path, conflicts, wanted, invocation.json);
        return 0;
    },
};
function list(analysis, conflicts, json) {
    const { spec, stopped } = analysis;
    const nameOf = repairNames(conflicts);
    const exitCode = conflicts.length > 0 ? 1 : stopped ? 2 : 0;
    if (json) {
        const entries = conflicts.map((conflict) => {
            const entry = (0,conflict_json/* conflictEntry */.J)(conflict, spec.path);
            return { ...entry, repairs: conflict.repairs.map((repair, i) => ({ name: nameOf(repair), ...entry.repairs[i] })) };
        });
        (0,output/* printJson */.Q2)({ ok: exitCode === 0, spec: spec.path, conflicts: entries, complete: !stopped });
        return exitCode;
    }
    const palette = (0,output/* paletteFor */.DO)(process.stdout);
    const lines = conflicts.flatMap((conflict) => [
        `${palette.bold((0,terminal/* positionText */.J)(conflict.place, spec))}: ${(0,terminal/* plain */.pj)((0,items/* describe */.q0)(conflict))}`,
        ...(0,terminal/* conflictLines */._p)(conflict, spec, palette, (repair) => `${palette.bold((0,terminal/* plain */.pj)(nameOf(repair)))}:`),
        '',
    ]);
    const allClear = (0,result/* isExact */.u0)(spec) ? `${spec.path} has no conflicts.` : `No clash was found in ${spec.path}.`;
    const closing = [(0,sentences/* describeStop */.Cw)(analysis), exitCode === 0 && allClear];
    if (exitCode === 1)
        closing.push(`Nothing was changed. To make a repair: ears-review fix ${spec.path} --apply NAME`);
    (0,output/* printLines */.tj)([...lines, ...closing.flatMap((line) => (line ? (0,terminal/* plain */.pj)(line) : []))]);
    return exitCode;
}
function apply(spec, conflicts, wanted, json) {
    const nameOf = repairNames(conflicts);
    const isWanted = (repair) => nameOf(repair) === wanted;
    const conflict = conflicts.find(({ repairs }) => repairs.some(isWanted));
    const repair = conflict?.repairs.find(isWanted);
    if (!conflict || !repair)
        throw new command/* UsageError */.eb(`${spec} has no repair named "${wanted}"; leave out --apply to list them`);
    const { path, edit } = repair;
    if (path === files/* STDIN_PATH */.pe)
        throw command/* BadInput */.kp.about(path, 'Standard input cannot be changed. Name the file instead.');
    (0,write/* replaceFile */.f)(path, (0,editing_edit/* applyEdit */.H)((0,files/* readInput */.R5)(path), edit));
    const text = [(0,words/* describeRepair */.D$)(conflict, repair), ...(0,words/* describeEffects */.QG)(repair)].join(' ');
    if (json)
        (0,output/* printJson */.Q2)({ ok: true, spec, applied: wanted, text, edit: { path, ...edit } });
    else
        (0,output/* printLines */.tj)([(0,terminal/* plain */.pj)(`${path}:${edit.line}:1: applied ${wanted}. ${text}`)]);
}


/***/ }),

/***/ 2293:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   II: () => (/* binding */ loadSpec),
/* harmony export */   Is: () => (/* binding */ openSpec),
/* harmony export */   PB: () => (/* binding */ lintOperand)
/* harmony export */ });
/* harmony import */ var _analysis_deadline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6775);
/* harmony import */ var _binding_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(301);
/* harmony import */ var _lint_lint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(987);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3192);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2566);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2937);






/** Reads the spec that an operand names. Throws `BadInput`. */
function loadSpec(operand = '', checkpoint) {
    const path = (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .pathOf */ .XM)(operand);
    const reading = (0,_binding_read_js__WEBPACK_IMPORTED_MODULE_1__/* .readSpec */ .Ot)(path, (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readInput */ .R5)(path), { readFile: (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readerFor */ .d2)([path]), checkpoint });
    if (!reading.ok)
        throw new _command_js__WEBPACK_IMPORTED_MODULE_3__/* .BadInput */ .kp(reading.mistakes);
    return reading.spec;
}
/** Starts the clock, and reads the spec that the first operand names. */
function openSpec(invocation) {
    const checkpoint = (0,_analysis_deadline_js__WEBPACK_IMPORTED_MODULE_0__/* .startDeadline */ .db)((0,_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .limitsOf */ .Af)(invocation));
    return { spec: loadSpec(invocation.operands[0], checkpoint), checkpoint };
}
/** Lints the spec that the first operand names. Throws `BadInput`. */
function lintOperand(invocation) {
    const path = (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .pathOf */ .XM)(invocation.operands[0] ?? '');
    const [result] = (0,_lint_lint_js__WEBPACK_IMPORTED_MODULE_2__/* .lintFiles */ .ji)([path], (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readerFor */ .d2)([path]), (0,_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .limitsOf */ .Af)(invocation));
    if (result?.kind !== 'analysed')
        throw new _command_js__WEBPACK_IMPORTED_MODULE_3__/* .BadInput */ .kp(result?.mistakes ?? []);
    return result.analysis;
}


/***/ }),

/***/ 2846:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ replaceFile),
/* harmony export */   x: () => (/* binding */ createFile)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3192);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2566);





const WRITE_BITS = 0o222;
const OWNER_ONLY = 0o600;
/** Writes a file whole or not at all. One that exists keeps its owner, its permissions and every link to it. */
function replaceFile(path, content) {
    reportingOn(path, () => {
        const old = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path, { throwIfNoEntry: false });
        if (old)
            demandWritable(path, old);
        const target = targetOf(path);
        viaDraft(target, content, old && OWNER_ONLY, (draft) => {
            if (!old || canStandIn(draft, old))
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(draft, target);
            else
                overwrite(target, content);
        });
    });
}
/** Writes a new file whole or not at all. Returns false, and writes nothing, if the name is taken. */
function createFile(path, content) {
    let created = true;
    reportingOn(path, () => {
        viaDraft(path, content, undefined, (draft) => {
            try {
                // Unlike a rename, a link never replaces what is there.
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.linkSync)(draft, path);
            }
            catch (error) {
                // Some file systems have no links, and there the check and the write cannot be one step.
                created = error.code !== 'EEXIST' && !(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(path);
                if (created)
                    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(draft, path);
            }
        });
    });
    return created;
}
/** A rename asks only the folder for permission, and root is never asked. */
function demandWritable(path, file) {
    if (file.isDirectory())
        throw new Error('it is a folder, not a file.');
    if (!file.isFile())
        throw new Error('it is a pipe, a socket or a device, not an ordinary file.');
    if ((file.mode & WRITE_BITS) === 0)
        throw new Error('it is read-only.');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.W_OK);
}
/** Where symbolic links lead, even if nothing is there yet. */
function targetOf(path) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(path, { throwIfNoEntry: false })?.isSymbolicLink())
        return path;
    return targetOf((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path)), (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readlinkSync)(path)));
}
/** Gives the draft the file's owner and permissions. False if it may not have them, or the file has other names. */
function canStandIn(draft, { nlink, uid, gid, mode }) {
    if (nlink > 1)
        return false;
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chownSync)(draft, uid, gid);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync)(draft, mode);
        return true;
    }
    catch {
        return false;
    }
}
/** This is not one step, so the old content is put back if it fails. */
function overwrite(path, content) {
    const fill = (bytes) => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(path, bytes, { flag: 'r+' });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.truncateSync)(path, Buffer.byteLength(bytes));
    };
    const old = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path);
    try {
        fill(content);
    }
    catch (error) {
        fill(old);
        throw error;
    }
}
function viaDraft(path, content, mode, publish) {
    const draft = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), `.${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(path).slice(0, 100)}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true });
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(draft, content, { flag: 'wx', mode });
        publish(draft);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(draft, { force: true });
    }
}
function reportingOn(path, write) {
    try {
        write();
    }
    catch (error) {
        throw _command_js__WEBPACK_IMPORTED_MODULE_3__/* .BadInput */ .kp.about(path, `This file cannot be written: ${(0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .causeOf */ .rl)(error)}`);
    }
}


/***/ }),

/***/ 6595:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ applyEdit)
/* harmony export */ });
/* harmony import */ var _markdown_source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9563);

/** Applies an edit to a file that could be read. The encoding, the byte-order mark and every other line stay as they are. */
function applyEdit(content, edit) {
    const { encoding, markLength } = (0,_markdown_source_js__WEBPACK_IMPORTED_MODULE_0__/* .encodingOf */ .P$)(content);
    const text = new TextDecoder(encoding, { ignoreBOM: true }).decode(content.subarray(markLength));
    return encode((markLength > 0 ? '\uFEFF' : '') + editText(text, edit), encoding);
}
function editText(text, { line, endLine, text: replacement }) {
    const lines = text.match(/[^\r\n]*(?:\r\n|\n|\r)|[^\r\n]+/g) ?? [''];
    const last = lines[endLine - 1];
    if (line < 1 || line > endLine || last === undefined) {
        throw new RangeError(`The file has no lines ${line} to ${endLine}.`);
    }
    const ending = endingOf(last);
    const between = ending || endingOf(lines[0] ?? '') || '\n';
    const middle = replacement === '' ? '' : replacement.replaceAll('\n', between) + ending;
    return lines.slice(0, line - 1).join('') + middle + lines.slice(endLine).join('');
}
function endingOf(line) {
    return /\r\n|\n|\r/.exec(line)?.[0] ?? '';
}
function encode(text, encoding) {
    if (encoding === 'utf-8')
        return new TextEncoder().encode(text);
    const view = new DataView(new ArrayBuffer(text.length * 2));
    for (let index = 0; index < text.length; index++)
        view.setUint16(index * 2, text.charCodeAt(index), encoding === 'utf-16le');
    return new Uint8Array(view.buffer);
}


/***/ })

};
;