"use strict";
exports.id = 110;
exports.ids = [110];
exports.modules = {

/***/ 7110:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ emit_smt_command)
});

// EXTERNAL MODULE: ./build/model/expression.js
var expression = __webpack_require__(9834);
// EXTERNAL MODULE: ./build/model/sums.js
var sums = __webpack_require__(3120);
// EXTERNAL MODULE: ./build/values/quantity.js
var quantity = __webpack_require__(778);
// EXTERNAL MODULE: ./build/explain/terminal.js
var terminal = __webpack_require__(9782);
;// CONCATENATED MODULE: ./build/explain/smt.js




/** Reserved words and the symbols of the core and integer theories. Quoting one gives the same symbol, so it is renamed. */
const TAKEN = `_ abs and as assert BINARY Bool DECIMAL distinct div divisible echo exists exit false forall HEXADECIMAL iff
  implies Int is_int ite lambda let match mod not NUMERAL or par pop push Real rem reset STRING to_int to_real true xor`;
/** The spec in SMT-LIB 2, with no command after the assertions, so that a caller can add its own. */
function smtScript(spec) {
    const taken = new Set(TAKEN.split(/\s+/));
    const fresh = (wanted) => {
        let name = wanted.replace(/[^ -~]|[|\\]/g, '_');
        while (taken.has(name))
            name += '!';
        taken.add(name);
        return /^[A-Za-z_][\w.!-]*$/.test(name) ? name : `|${name}|`;
    };
    const symbols = new Map(spec.declarations.map((declaration) => [declaration, fresh(declaration.name)]));
    const symbolOf = (declaration) => symbols.get(declaration) ?? declaration.name;
    const assertion = ({ id, place, sentence, condition, response }) => {
        const label = fresh(`${id}_L${place.line}`);
        return [
            `; ${(0,terminal/* plain */.pj)(`${id}, line ${place.line}: ${sentence}`)}`,
            `(assert (! (=> ${termOf(condition, symbolOf)} ${termOf(response, symbolOf)}) :named ${label}))`,
        ];
    };
    return [
        `; ${(0,terminal/* plain */.pj)(spec.path)}`,
        '(set-logic QF_LIA)',
        ...spec.declarations.flatMap((declaration) => declarationLines(declaration, symbolOf(declaration))),
        ...[...spec.assumptions, ...spec.requirements].flatMap(assertion),
    ].join('\n');
}
function declarationLines(declaration, symbol) {
    const { role, name, type, description } = declaration;
    const variants = type.kind === 'enum' ? ` (${type.enumeration.variants.map((v, i) => `${i} is ${v}`).join(', ')})` : '';
    const steps = type.kind === 'int' && (0,quantity/* quantityText */.Nr)(type, 1) !== '1' ? ` (in steps of ${(0,quantity/* quantityText */.Nr)(type, 1)})` : '';
    const comment = `; ${(0,terminal/* plain */.pj)(`${role} ${name}: ${description}${variants}${steps}`)}`;
    if (type.kind === 'bool')
        return [comment, `(declare-fun ${symbol} () Bool)`];
    const { min, max } = (0,expression/* rangeOf */.be)(declaration);
    return [comment, `(declare-fun ${symbol} () Int)`, `(assert (<= ${numeral(min)} ${symbol} ${numeral(max)}))`];
}
function termOf(expression, symbolOf) {
    switch (expression.kind) {
        case 'constant':
            return String(expression.value);
        case 'flag':
            return symbolOf(expression.of);
        case 'variant':
            return `(= ${symbolOf(expression.of)} ${expression.variant})`;
        case 'compare': {
            const whole = (0,sums/* inWholeNumbers */.Fo)(expression);
            if (whole.kind !== 'compare')
                return termOf(whole, symbolOf);
            const { left, relation, right } = whole;
            return `(${relation === '!=' ? 'distinct' : relation} ${sumOf(left, symbolOf)} ${sumOf(right, symbolOf)})`;
        }
        case 'not':
            return `(not ${termOf(expression.operand, symbolOf)})`;
        case 'and':
        case 'or':
            return `(${expression.kind} ${expression.operands.map((operand) => termOf(operand, symbolOf)).join(' ')})`;
    }
}
function sumOf({ terms, constant }, symbolOf) {
    const parts = terms.map(({ coefficient, of }) => coefficient === 1 ? symbolOf(of) : `(${coefficient === -1 ? '-' : `* ${numeral(coefficient)}`} ${symbolOf(of)})`);
    if (constant !== 0 || parts.length === 0)
        parts.push(numeral(constant));
    return parts.length > 1 ? `(+ ${parts.join(' ')})` : parts.join('');
}
function numeral(value) {
    return value < 0 ? `(- ${-value})` : String(value);
}

// EXTERNAL MODULE: ./build/cli/command.js
var command = __webpack_require__(3192);
// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(8288);
// EXTERNAL MODULE: ./build/cli/specs.js
var specs = __webpack_require__(2293);
;// CONCATENATED MODULE: ./build/cli/commands/emit-smt.js




const emit_smt_command = {
    synopsis: '[--json] SPEC',
    description: 'Prints the spec as SMT-LIB 2: the ranges, and one named assertion for each assumption and requirement.',
    operands: command/* ONE_OPERAND */.VC,
    flags: {},
    run({ operands, json }) {
        const spec = (0,specs/* loadSpec */.II)(operands[0]);
        const smt = smtScript(spec);
        if (json)
            (0,output/* printJson */.Q2)({ ok: true, spec: spec.path, smt });
        else
            (0,output/* printLines */.tj)([smt]);
        return 0;
    },
};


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