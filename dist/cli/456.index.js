"use strict";
exports.id = 456;
exports.ids = [456];
exports.modules = {

/***/ 2352:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ scenarioSpace)
});

// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(9229);
// EXTERNAL MODULE: ./build/solver/boxes.js
var boxes = __webpack_require__(479);
// EXTERNAL MODULE: ./build/solver/formula.js
var solver_formula = __webpack_require__(2832);
// EXTERNAL MODULE: ./build/solver/ladder.js
var ladder = __webpack_require__(3896);
// EXTERNAL MODULE: ./build/solver/model.js
var solver_model = __webpack_require__(8823);
;// CONCATENATED MODULE: ./build/solver/breaches.js





const SMALLEST_SPLIT = 8;
/** The smaller part of a split has at least this share, which keeps the tree shallow. */
const LEAST_SHARE = 1 / 16;
/** Finds the formulas that a model makes false, in a tree of boxes, so that most are never looked at. */
class Breaches {
    root;
    constructor(formulas, checkpoint) {
        const items = formulas.map((formula) => ({ formula, box: tightest((0,boxes/* boxOf */.b0)((0,solver_formula/* not */.AU)(formula))) }));
        this.root = nodeOf(items, checkpoint);
    }
    /** Up to `most` of them, not counting those `known` to hold. Along a row of ever stricter formulas, the strictest is found from one of the two ends. */
    in(model, most, fromEnd, known) {
        const found = [];
        const pending = [this.root];
        for (let node = pending.pop(); node && found.length < most; node = pending.pop()) {
            if (!node.hull.every((bound) => (0,solver_model/* isTrueIn */.G3)(model, bound)))
                continue;
            for (const formula of node.formulas)
                if (found.length < most && !known.has(formula) && !(0,solver_model/* isTrueIn */.G3)(model, formula))
                    found.push(formula);
            pending.push(...(fromEnd ? node.children : node.children.toReversed()));
        }
        return found;
    }
}
function sideOf({ of, upper }) {
    return `${of.key}${upper ? '<' : '>'}`;
}
/** The less, the tighter. Bounds on opposite sides leave no room where their two add up to less than 0. */
function reachOf(bound) {
    if (!bound)
        return Infinity;
    return bound.upper ? bound.limit : -bound.limit - 1;
}
function tightest(bounds) {
    const box = new Map();
    for (const bound of bounds)
        if (reachOf(bound) < reachOf(box.get(sideOf(bound))))
            box.set(sideOf(bound), bound);
    return box;
}
function nodeOf(items, checkpoint) {
    checkpoint();
    const bySide = new Map();
    for (const { box } of items)
        for (const [side, bound] of box)
            (0,collections/* append */.BC)(bySide, side, bound);
    for (const bounds of bySide.values())
        bounds.sort((a, b) => reachOf(a) - reachOf(b));
    const hull = [...bySide.values()].filter(({ length }) => length === items.length).map((bounds) => bounds.at(-1));
    const cut = items.length < SMALLEST_SPLIT ? undefined : bestCut(bySide, items.length);
    if (!cut)
        return { hull, children: [], formulas: items.map(({ formula }) => formula) };
    const side = sideOf(cut);
    const isWithin = ({ box }) => reachOf(box.get(side)) <= reachOf(cut);
    const parts = [items.filter(isWithin), items.filter((item) => !isWithin(item))];
    return { hull, children: parts.map((part) => nodeOf(part, checkpoint)), formulas: [] };
}
/** The bound that divides the boxes most evenly into those within it and the rest, best with the rest all outside it. */
function bestCut(bySide, count) {
    let best;
    let bestScore = 0;
    for (const bounds of bySide.values()) {
        const { of, upper } = bounds[0];
        const opposite = bySide.get(sideOf({ of, upper: !upper })) ?? [];
        bounds.forEach((bound, i) => {
            const smaller = Math.min(i + 1, count - i - 1);
            if (smaller < count * LEAST_SHARE || reachOf(bounds[i + 1]) === reachOf(bound))
                return;
            const outside = (0,ladder/* firstIndex */.v4)(opposite.length, (at) => reachOf(opposite[at]) + reachOf(bound) >= 0);
            const score = smaller + 4 * Math.min(i + 1, outside);
            if (score <= bestScore)
                return;
            best = bound;
            bestScore = score;
        });
    }
    return best;
}

// EXTERNAL MODULE: ./build/solver/components.js
var components = __webpack_require__(708);
// EXTERNAL MODULE: ./build/solver/project.js
var project = __webpack_require__(6071);
// EXTERNAL MODULE: ./build/solver/solver.js + 9 modules
var solver_solver = __webpack_require__(6769);
;// CONCATENATED MODULE: ./build/solver/slices.js







/** A variable in more formulas than this is shared. */
const CROWD = 48;
const MOST_WITNESSES = 64;
const MOST_ROUNDS = 12;
const BREACHES_IN_A_ROUND = 8;
const SHORTEST_LIFE = 32;
/**
 * Answers many small questions about one large set of formulas. A solver of them all would pass, for each question, over
 * every limit that any formula puts on a shared variable.
 *
 * So a question goes to a solver of just the groups that it is about. All that the other groups mean to it is what they
 * ask of the shared variables, and each of those demands is added only once an answer breaks it. The best solution of some
 * of the formulas, if it breaks no demand, is the best solution of them all.
 */
class Slices {
    formulas;
    checkpoint;
    crowd;
    groups = [];
    /** For each variable that is not shared, the index of its group. */
    homes = new Map();
    uses = new Map();
    slices = new Map();
    /** Undefined if what some group asks cannot be put briefly. */
    demands;
    whole;
    constructor(checkpoint, formulas, crowd = CROWD) {
        this.formulas = formulas;
        this.checkpoint = checkpoint;
        this.crowd = crowd;
        const mentions = formulas.map((formula) => ({ formula, variables: [...(0,solver_formula/* variablesIn */.DF)(formula)] }));
        for (const { formula, variables } of mentions)
            for (const it of variables)
                (0,collections/* append */.BC)(this.uses, it, formula);
        const isOwn = (variable) => this.uses.get(variable).length <= crowd;
        for (const linked of (0,components/* components */.d)(mentions, ({ variables }) => variables.filter(isOwn))) {
            const members = linked.map(({ formula }) => formula);
            const variables = linked.flatMap((it) => it.variables);
            const demand = demandOf({ isChosen: isOwn, checkpoint }, members, variables);
            if (!demand)
                return;
            for (const variable of variables)
                if (isOwn(variable))
                    this.homes.set(variable, this.groups.length);
            this.groups.push({ formulas: members, demand });
        }
        const demands = this.groups.map(({ demand }) => demand).filter((demand) => demand !== solver_formula/* TRUE */.rT);
        this.demands = new Breaches(demands, checkpoint);
    }
    /** What the search would find in a solver of all the formulas. It must speak of no variables but these. */
    find(variables, search) {
        const { demands } = this;
        if (demands) {
            const homes = new Set(variables.map((variable) => this.homes.get(variable)));
            const slice = this.sliceOf([...homes].filter((home) => home !== undefined));
            const { solver, met } = slice;
            for (let round = 0; round < MOST_ROUNDS; round++) {
                const result = this.searchIn(slice, variables, search);
                const broken = result === undefined ? [] : demands.in(solver.model, BREACHES_IN_A_ROUND, round % 2 === 1, met);
                slice.life -= 1 + broken.length;
                if (broken.length === 0)
                    return result;
                for (const demand of broken)
                    solver.add(demand);
            }
        }
        return search((this.whole ??= new solver_solver/* Solver */.O(this.checkpoint, this.formulas)));
    }
    /**
     * In a long chain, what one question assumes has consequences to the very end. So the answer is sought among the nearest
     * formulas, and the slice only confirms it, on top of the answers before it, whose consequences it has drawn already.
     */
    searchIn({ solver, size }, variables, search) {
        if (size <= 2 * this.crowd)
            return search(solver);
        const nearest = new Set(variables.flatMap((it) => (this.homes.has(it) ? this.uses.get(it) : [])));
        if (2 * nearest.size <= size) {
            const near = new solver_solver/* Solver */.O(this.checkpoint, [...nearest]);
            const result = search(near);
            if (result === undefined)
                return undefined;
            const pins = (0,boxes/* boxOf */.b0)((0,solver_formula/* and */.Uo)(variables.map((it) => (0,solver_formula/* equals */.aI)(it, near.model(it)))));
            const confirms = () => {
                for (const pin of pins)
                    solver.assume(solver.literalFor(pin));
                if (solver.solve())
                    return true;
                solver.retract();
                return false;
            };
            // The first failure may be the fault of an earlier answer.
            if (confirms() || confirms())
                return result;
        }
        solver.retract();
        return search(solver);
    }
    sliceOf(indices) {
        const key = indices.join();
        if ((this.slices.get(key)?.life ?? 0) <= 0)
            this.slices.delete(key);
        return (0,collections/* remembered */.HK)(this.slices, key, () => {
            const groups = indices.map((index) => this.groups[index]);
            const formulas = groups.flatMap((group) => group.formulas);
            return {
                solver: new solver_solver/* Solver */.O(this.checkpoint, formulas),
                size: formulas.length,
                met: new Set(groups.map(({ demand }) => demand)),
                life: SHORTEST_LIFE + 4 * formulas.length,
            };
        });
    }
}
function demandOf(game, formulas, variables) {
    if (!variables.some(game.isChosen))
        return (0,solver_formula/* and */.Uo)(formulas);
    if (variables.every(game.isChosen))
        return new solver_solver/* Solver */.O(game.checkpoint, formulas).solve() ? solver_formula/* TRUE */.rT : solver_formula/* FALSE */.W8;
    return (0,project/* byWitnesses */.B)(game, (0,solver_formula/* and */.Uo)(formulas), MOST_WITNESSES);
}

// EXTERNAL MODULE: ./build/analysis/assumptions.js
var assumptions = __webpack_require__(1683);
// EXTERNAL MODULE: ./build/analysis/problem.js + 2 modules
var analysis_problem = __webpack_require__(2121);
;// CONCATENATED MODULE: ./build/analysis/space.js




/** Slicing a spec pays only over many searches. Throws `NoSituation` if the assumptions allow nothing. */
function scenarioSpace(spec, checkpoint, searches) {
    const problem = new analysis_problem/* Problem */.AF(spec, checkpoint);
    (0,assumptions/* requireSomeSituation */.c)(problem);
    const rules = spec.requirements.map((requirement) => problem.ruleOf(requirement));
    const laws = [...spec.assumptions.map((assumption) => problem.ruleOf(assumption)), ...rules].map(({ kept }) => kept);
    const accepted = searches === 'many' ? new Slices(checkpoint, laws) : new solver_solver/* Solver */.O(checkpoint, laws);
    return {
        problem,
        rules,
        least: (formula, names = spec.declarations) => problem.least(problem.solverFor([{ names }]), names, formula),
        leastAccepted: (formula, names = spec.declarations) => problem.least(accepted, names, formula),
    };
}


/***/ }),

/***/ 1456:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ policy_command)
});

// EXTERNAL MODULE: ./build/analysis/check.js
var check = __webpack_require__(9667);
// EXTERNAL MODULE: ./build/solver/formula.js
var formula = __webpack_require__(2832);
// EXTERNAL MODULE: ./build/analysis/space.js + 2 modules
var space = __webpack_require__(2352);
;// CONCATENATED MODULE: ./build/analysis/policy.js


/** The least scenario that the requirements allow, and the least that they forbid. */
function boundaryOf(spec, checkpoint) {
    const { rules, least, leastAccepted } = (0,space/* scenarioSpace */.t)(spec, checkpoint, 'few');
    return { accepted: leastAccepted(formula/* TRUE */.rT), rejected: least((0,formula.or)(rules.map(({ broken }) => broken))) };
}
/** The least allowed scenario that breaks a property, and whether any scenario is allowed at all. */
function testProperties(spec, properties, checkpoint) {
    const { problem, leastAccepted } = (0,space/* scenarioSpace */.t)(spec, checkpoint, 'few');
    const counterexample = leastAccepted((0,formula.or)(properties.map((property) => problem.ruleOf(property).broken)));
    return { counterexample, allowsAny: (counterexample ?? leastAccepted(formula/* TRUE */.rT)) !== undefined };
}

// EXTERNAL MODULE: ./build/binding/read.js + 6 modules
var read = __webpack_require__(301);
// EXTERNAL MODULE: ./build/checks/entries.js
var entries = __webpack_require__(5340);
// EXTERNAL MODULE: ./build/explain/entries.js
var explain_entries = __webpack_require__(6116);
// EXTERNAL MODULE: ./build/cli/command.js
var command = __webpack_require__(3192);
// EXTERNAL MODULE: ./build/cli/files.js
var files = __webpack_require__(2566);
// EXTERNAL MODULE: ./build/cli/limits.js
var limits = __webpack_require__(2937);
// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(8288);
// EXTERNAL MODULE: ./build/cli/scenario-lines.js
var scenario_lines = __webpack_require__(3213);
// EXTERNAL MODULE: ./build/cli/specs.js
var specs = __webpack_require__(2293);
;// CONCATENATED MODULE: ./build/cli/commands/policy.js











const policy_command = {
    synopsis: '[--json] SPEC [--property FILE]',
    description: 'Shows the least scenario that the requirements allow and the least that they forbid. With a property, looks for an allowed scenario that breaks it, and exits 1 if there is one.',
    operands: command/* ONE_OPERAND */.VC,
    flags: {
        property: { value: 'FILE', help: 'Requirements, in the words of SPEC, that should follow from it' },
        ...limits/* TIME_LIMIT_FLAG */.T,
    },
    run(invocation) {
        const { spec, checkpoint } = (0,specs/* openSpec */.Is)(invocation);
        const operand = invocation.valueOf('property');
        const property = operand === undefined ? undefined : (0,files/* pathOf */.XM)(operand);
        const answer = property === undefined ? boundary(spec, checkpoint) : test(spec, property, checkpoint);
        const { accepted, rejected, counterexample, note, breaks } = answer;
        const holds = counterexample === undefined;
        if (invocation.json)
            (0,output/* printJson */.Q2)({
                ok: holds,
                spec: spec.path,
                property: property ?? '',
                holds,
                note,
                acceptedFound: accepted !== undefined,
                accepted: (0,entries/* namedValues */.qE)(accepted ?? []),
                rejectedFound: rejected !== undefined,
                rejected: (0,entries/* namedValues */.qE)(rejected ?? []),
                counterexampleFound: !holds,
                counterexample: (0,entries/* namedValues */.qE)(counterexample ?? []),
                breaks,
            });
        else
            (0,output/* printLines */.tj)([
                ...(note ? [note] : []),
                ...(accepted ? ['Allowed:', (0,scenario_lines/* scenarioLine */.x)(accepted)] : []),
                ...(rejected ? ['Forbidden:', (0,scenario_lines/* scenarioLine */.x)(rejected)] : []),
                ...(counterexample
                    ? ['The requirements allow this scenario, and it breaks the property:', (0,scenario_lines/* scenarioLine */.x)(counterexample)]
                    : []),
                ...(0,scenario_lines/* violationLines */.l)(breaks, property ?? spec.path),
            ]);
        return holds ? 0 : 1;
    },
};
function boundary(spec, checkpoint) {
    const { accepted, rejected } = boundaryOf(spec, checkpoint);
    const note = !accepted
        ? 'No scenario satisfies all the requirements.'
        : rejected
            ? ''
            : 'The requirements forbid nothing.';
    return { accepted, rejected, note, breaks: breaksOf(rejected, spec.requirements, spec.path) };
}
function test(spec, path, checkpoint) {
    const reading = (0,read/* readProperties */.Qh)(spec, path, (0,files/* readInput */.R5)(path));
    if (!reading.ok)
        throw new command/* BadInput */.kp(reading.mistakes);
    const { counterexample, allowsAny } = testProperties(reading.spec, reading.requirements, checkpoint);
    if (counterexample)
        return { counterexample, note: '', breaks: breaksOf(counterexample, reading.requirements, path) };
    const note = allowsAny
        ? 'The property holds in every scenario that the requirements allow.'
        : 'No scenario satisfies all the requirements, so there is none that could break the property.';
    return { note, breaks: [] };
}
function breaksOf(scenario, requirements, home) {
    return scenario ? (0,check/* brokenBy */.RA)(scenario, requirements).map((broken) => (0,explain_entries/* violationEntry */.iQ)(broken, scenario, home)) : [];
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