"use strict";
exports.id = 659;
exports.ids = [659];
exports.modules = {

/***/ 2659:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ confirm_command)
});

// EXTERNAL MODULE: ./build/binding/read.js + 6 modules
var read = __webpack_require__(301);
// EXTERNAL MODULE: ./build/editing/edit.js
var editing_edit = __webpack_require__(6595);
// EXTERNAL MODULE: ./build/analysis/evidence/audit.js + 1 modules
var audit = __webpack_require__(9412);
// EXTERNAL MODULE: ./build/analysis/evidence/fingerprint.js + 3 modules
var evidence_fingerprint = __webpack_require__(1649);
// EXTERNAL MODULE: ./build/analysis/evidence/notes.js
var notes = __webpack_require__(460);
;// CONCATENATED MODULE: ./build/analysis/evidence/confirm.js





/** Block quotes, list markers and indentation. */
const MARGIN = /^(?:\s*(?:>|(?:[-*+]|\d+[.)])(?=\s)))*\s*/;
function statementsIn({ assumptions, requirements, guarantees }) {
    return [...assumptions, ...requirements, ...guarantees];
}
/**
 * The spec's own file with a confirmation under the statement, in place of an earlier one by the same person.
 * Undefined if no bullet can stand there without changing how the file is read.
 */
function confirm_confirm(spec, content, statement, signer, options) {
    const fingerprint = (0,evidence_fingerprint/* fingerprintOf */.ax)(statement);
    const text = `${signer.who}, ${signer.date}, ${fingerprint}`;
    const earlier = (0,notes/* withKey */.iC)(statement.notes, 'confirmed').find((note) => isBy(signer.who, note));
    const others = (notes) => notes.filter((note) => note !== earlier);
    const position = statementsIn(spec).indexOf(statement);
    for (const edit of earlier ? [renewal(statement, earlier, text)] : insertions(statement, text)) {
        const edited = (0,editing_edit/* applyEdit */.H)(content, edit);
        const reading = (0,read/* readSpec */.Ot)(spec.path, edited, options);
        const now = reading.ok ? statementsIn(reading.spec)[position] : undefined;
        const written = now && (0,audit/* signaturesOf */.Rr)(now).find(({ note, isCurrent }) => isCurrent && note.text === text)?.note;
        if (!reading.ok || !written)
            continue;
        if (gistOf(reading.spec, (notes) => notes.filter((note) => note !== written)) === gistOf(spec, others))
            return { content: edited, line: written.place.line, fingerprint };
    }
    return undefined;
}
/** It also knows a note that lacks its date or fingerprint, which someone began by hand. */
function isBy(who, { text }) {
    const name = text.replace(/(?:,\s*[`*_]*(?:\d|v\d+:)[^,]*){1,2}$/i, '');
    return name.trim().toLowerCase() === who.toLowerCase();
}
function renewal({ origin }, { place: { line, endLine }, column }, text) {
    const margin = origin.passage.lines[line - 1]?.slice(0, column - 1) ?? '';
    return { line, endLine, text: `${margin}confirmed: ${text}` };
}
/** One new line, or else that and a blank one, which keeps what follows out of the bullet. */
function insertions({ place, notes, origin: { passage } }, text) {
    const lineAt = (line) => passage.lines[line - 1] ?? '';
    const last = notes.at(-1);
    const marginAt = (line) => MARGIN.exec(lineAt(line))?.[0] ?? '';
    const indent = marginAt(place.line).replace(/[^\s>]/g, ' ');
    const bullet = `${last ? marginAt(last.place.line) : `${indent}- `}confirmed: ${text}`;
    const { endLine } = last?.place ?? place;
    if (passage.kind === 'cell' && lineAt(endLine + 1).includes('|'))
        return [];
    const passageEnd = passage.line + passage.starts.length - 1;
    return [
        [endLine, bullet],
        [Math.max(endLine, passageEnd), bullet],
        [endLine, `${bullet}\n${indent.trimEnd()}`],
    ].map(([line, added]) => ({ line, endLine: line, text: `${lineAt(line)}\n${added}` }));
}
/** All that was read from a spec, apart from where it stands. */
function gistOf(spec, counted) {
    const notesOf = (notes) => counted(notes).map(({ key, text }) => `${key}: ${text}`);
    return JSON.stringify([
        statementsIn(spec).map(({ id, positional, sentence, notes }) => [positional || id, sentence, notesOf(notes)]),
        spec.declarations.map(({ name, notes }) => [name, notesOf(notes)]),
        spec.remarks.length,
    ]);
}

// EXTERNAL MODULE: ./build/common/text.js
var common_text = __webpack_require__(5637);
// EXTERNAL MODULE: ./build/explain/terminal.js
var terminal = __webpack_require__(9782);
// EXTERNAL MODULE: ./build/cli/command.js
var command = __webpack_require__(3192);
// EXTERNAL MODULE: ./build/cli/files.js
var files = __webpack_require__(2566);
// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(8288);
// EXTERNAL MODULE: ./build/cli/specs.js
var specs = __webpack_require__(2293);
// EXTERNAL MODULE: ./build/cli/write.js
var write = __webpack_require__(2846);
;// CONCATENATED MODULE: ./build/cli/commands/confirm.js









const confirm_command = {
    synopsis: '[--json] SPEC ID --by WHO [--date DATE]',
    description: 'Records under a requirement that someone agreed to it, with a fingerprint by which lint notices a later change. It changes nothing else in the file.',
    operands: { min: 2, max: 2 },
    flags: {
        by: { value: 'WHO', help: 'The person or team that agreed' },
        date: { value: 'DATE', help: 'When, as YYYY-MM-DD (default today)' },
    },
    run(invocation) {
        const [operand, wanted = ''] = invocation.operands;
        const signer = signerOf(invocation);
        const spec = (0,specs/* loadSpec */.II)(operand);
        const { path } = spec;
        if (path === files/* STDIN_PATH */.pe)
            throw command/* BadInput */.kp.about(path, 'Standard input cannot be changed. Name the file instead.');
        const statement = statementOf(spec, wanted);
        const { id, place, sentence } = statement;
        const confirmed = confirm_confirm(spec, (0,files/* readInput */.R5)(path), statement, signer, { readFile: (0,files/* readerFor */.d2)([path]) });
        if (!confirmed) {
            const message = `A note cannot stand under ${id}, so nothing was changed. Give it a list item or a paragraph of its own.`;
            throw new command/* BadInput */.kp([{ path, line: place.line, column: 1, message }]);
        }
        const { content, line, fingerprint } = confirmed;
        (0,write/* replaceFile */.f)(path, content);
        if (invocation.json)
            (0,output/* printJson */.Q2)({ ok: true, spec: path, id, line, by: signer.who, date: signer.date, fingerprint });
        else
            (0,output/* printLines */.tj)([(0,terminal/* plain */.pj)(`${path}:${line}:1: ${signer.who} confirmed ${id} on ${signer.date}: ${sentence}`)]);
        return 0;
    },
};
function signerOf({ valueOf }) {
    const [given = '', date = today()] = [valueOf('by'), valueOf('date')];
    const who = (0,common_text/* oneLine */.TN)(given);
    if (who === '')
        throw new command/* UsageError */.eb('--by needs the name of whoever agreed');
    if (/\p{Cc}|<!--/u.test(given))
        throw new command/* UsageError */.eb('--by must be plain text on one line');
    if (!(0,notes/* isDate */.$P)(date))
        throw new command/* UsageError */.eb(`--date must be a date as YYYY-MM-DD, not ${(0,common_text/* quoted */.TL)(date)}`);
    return { who, date };
}
/** In the user's own time zone. */
function today() {
    const now = new Date();
    return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
function statementOf(spec, wanted) {
    const alike = statementsIn(spec).filter(({ id }) => id.toLowerCase() === wanted.toLowerCase());
    const exact = alike.filter(({ id }) => id === wanted);
    const matches = exact.length > 0 ? exact : alike;
    const [match] = matches;
    if (!match)
        throw command/* BadInput */.kp.about(spec.path, `This file has no requirement with the id ${(0,common_text/* quoted */.TL)(wanted)}.`);
    if (matches.length > 1) {
        const lines = (0,common_text/* listText */.so)(matches.map(({ place }) => String(place.line)), 'and');
        throw command/* BadInput */.kp.about(spec.path, `The id ${match.id} stands on lines ${lines}. Give each an id of its own.`);
    }
    if (match.place.path === spec.path)
        return match;
    throw command/* BadInput */.kp.about(spec.path, `${match.id} is only included here. Confirm it in ${match.place.path}.`);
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