"use strict";
exports.id = 932;
exports.ids = [932];
exports.modules = {

/***/ 6932:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _analysis_check_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9667);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5637);
/* harmony import */ var _explain_entries_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6116);
/* harmony import */ var _explain_terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9782);
/* harmony import */ var _markdown_source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9563);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3192);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2566);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8288);
/* harmony import */ var _scenario_lines_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3213);
/* harmony import */ var _specs_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2293);










const command = {
    synopsis: '[--json] SPEC --input SCENARIO',
    description: 'Says which requirements and assumptions a scenario breaks. Exits 1 if it breaks any.',
    operands: _command_js__WEBPACK_IMPORTED_MODULE_4__/* .ONE_OPERAND */ .VC,
    flags: {
        input: { value: 'SCENARIO', help: 'A JSON object with one value for every declared name; - reads standard input' },
    },
    run({ operands, valueOf, json }) {
        const input = valueOf('input');
        if (input === undefined)
            throw new _command_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb('--input is missing');
        const [spec, scenario] = [(0,_specs_js__WEBPACK_IMPORTED_MODULE_8__/* .loadSpec */ .II)(operands[0]), (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .pathOf */ .XM)(input)];
        const { ok, violations, undecided } = (0,_explain_entries_js__WEBPACK_IMPORTED_MODULE_1__/* .checkReport */ .pA)(spec, loadScenario(spec, scenario));
        const verdict = ok
            ? undecided
                ? 'breaks no requirement of'
                : 'keeps every requirement of'
            : `breaks ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_9__/* .counted */ .hS)(violations.length, 'statement')} of`;
        const left = undecided ? ` It leaves out the times that would decide ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_9__/* .listText */ .so)(undecided, 'and')}.` : '';
        if (json)
            (0,_output_js__WEBPACK_IMPORTED_MODULE_6__/* .printJson */ .Q2)({ ok, spec: spec.path, scenario, violations, undecided });
        else
            (0,_output_js__WEBPACK_IMPORTED_MODULE_6__/* .printLines */ .tj)([...(0,_scenario_lines_js__WEBPACK_IMPORTED_MODULE_7__/* .violationLines */ .l)(violations, spec.path), (0,_explain_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .plain */ .pj)(`${scenario} ${verdict} ${spec.path}.${left}`)]);
        return ok ? 0 : 1;
    },
};
function loadScenario(spec, path) {
    const lines = (0,_markdown_source_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeLines */ .a9)((0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readInput */ .R5)(path));
    const reading = (0,_analysis_check_js__WEBPACK_IMPORTED_MODULE_0__/* .readScenario */ .ZN)(spec, parseJson(path, lines.join('\n')));
    if (reading.ok)
        return reading.scenario;
    throw new _command_js__WEBPACK_IMPORTED_MODULE_4__/* .BadInput */ .kp(reading.faults.map(({ key, message }) => {
        const quoted = JSON.stringify(key ?? '');
        const index = Math.max(0, lines.findIndex((line) => line.includes(quoted)));
        return { path, line: index + 1, column: Math.max(0, lines[index]?.indexOf(quoted) ?? 0) + 1, message };
    }));
}
function parseJson(path, text) {
    try {
        return JSON.parse(text);
    }
    catch (error) {
        const { message } = error;
        const before = text.slice(0, Number(/at position (\d+)/.exec(message)?.[1] ?? 0)).split('\n');
        const column = (before.at(-1)?.length ?? 0) + 1;
        throw new _command_js__WEBPACK_IMPORTED_MODULE_4__/* .BadInput */ .kp([{ path, line: before.length, column, message: `This is not valid JSON: ${message}` }]);
    }
}


/***/ }),

/***/ 3213:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ violationLines),
/* harmony export */   x: () => (/* binding */ scenarioLine)
/* harmony export */ });
/* harmony import */ var _explain_terminal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9782);
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6672);


/** The scenario as `check --input` reads it. */
function scenarioLine(scenario) {
    const pairs = scenario.map((binding) => {
        const value = (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_1__/* .valueText */ .Ru)(binding);
        return `${JSON.stringify(binding.of.name)}: ${binding.of.type.kind === 'enum' ? JSON.stringify(value) : value}`;
    });
    return (0,_explain_terminal_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj)(`  { ${pairs.join(', ')} }`);
}
function violationLines(violations, home) {
    return violations.flatMap(({ path = home, line, id, sentence, because }) => [`${path}:${line}:1: ${id} is broken: ${sentence}`, `  ${because}`].map(_explain_terminal_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj));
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


/***/ })

};
;