"use strict";
exports.id = 184;
exports.ids = [184];
exports.modules = {

/***/ 3601:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ diffSpecs)
});

// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(9229);
// EXTERNAL MODULE: ./build/common/text.js
var common_text = __webpack_require__(5637);
// EXTERNAL MODULE: ./build/model/expression.js
var model_expression = __webpack_require__(9834);
// EXTERNAL MODULE: ./build/solver/formula.js
var formula = __webpack_require__(2832);
// EXTERNAL MODULE: ./build/solver/solver.js + 9 modules
var solver_solver = __webpack_require__(6769);
// EXTERNAL MODULE: ./build/analysis/deadline.js
var deadline = __webpack_require__(6775);
// EXTERNAL MODULE: ./build/analysis/defaults.js
var defaults = __webpack_require__(9417);
;// CONCATENATED MODULE: ./build/analysis/diff/pairs.js

/** Pairs the statements of two versions by id. An id that comes from position moves, so there the sentence decides first. */
function pairUp(before, after) {
    const partners = new Map();
    const taken = new Set();
    const pairBy = (keyOf) => {
        const waiting = new Map();
        for (const old of before.toReversed())
            if (!taken.has(old))
                (0,collections/* append */.BC)(waiting, keyOf(old), old);
        for (const current of after) {
            const old = partners.has(current) ? undefined : waiting.get(keyOf(current))?.pop();
            if (!old)
                continue;
            partners.set(current, old);
            taken.add(old);
        }
    };
    pairBy(({ id, positional, sentence }) => `${positional ? '' : id} ${sentence.toLowerCase()}`);
    pairBy(({ id }) => id);
    return after.flatMap((current) => {
        const old = partners.get(current);
        return old ? [{ before: old, after: current }] : [];
    });
}

// EXTERNAL MODULE: ./build/model/sums.js
var sums = __webpack_require__(3120);
// EXTERNAL MODULE: ./build/model/times.js
var times = __webpack_require__(4948);
// EXTERNAL MODULE: ./build/values/quantity.js
var quantity = __webpack_require__(778);
;// CONCATENATED MODULE: ./build/analysis/diff/vocabulary.js




/** The names of two versions of a spec as one vocabulary, in which each name takes the values of either version. */
class SharedVocabulary {
    declarations = [];
    inBoth = new Set();
    shared = new Map();
    constructor(before, after) {
        const names = new Set(after.map(identityOf));
        const byName = new Map(before.map((old) => [identityOf(old), old]));
        // A name that only its author sees can change while every sentence stays the same.
        const renamed = new Map(before.filter((old) => !names.has(identityOf(old))).map((old) => [wordingOf(old), old]));
        for (const current of after) {
            const old = byName.get(identityOf(current)) ?? renamed.get(wordingOf(current));
            const type = old && !this.shared.has(old) ? widest(current.type, old.type) : undefined;
            this.declare(old && type ? [current, old] : [current], type ?? current.type);
        }
        for (const old of before)
            if (!this.shared.has(old))
                this.declare([old], old.type);
    }
    sharedOf(declaration) {
        return this.shared.get(declaration) ?? declaration;
    }
    isInBoth(declaration) {
        return this.inBoth.has(this.sharedOf(declaration));
    }
    /** The defaults of one version, as values of the shared names. */
    defaultsOf(declarations) {
        return new Map(declarations.flatMap((own) => {
            if (own.default === undefined)
                return [];
            const of = this.sharedOf(own);
            const variant = variantsOf(own)[own.default];
            const value = variant === undefined
                ? own.default * (0,quantity/* stepsPerStep */.lW)((0,sums/* scaleOf */._K)(own), (0,sums/* scaleOf */._K)(of))
                : variantsOf(of).indexOf(variant);
            return [[of, value]];
        }));
    }
    /** That the shared name has a value which this version's declaration admits. */
    rangeOf(declaration) {
        const { type } = declaration;
        const of = this.sharedOf(declaration);
        // Nobody chose the range of an inferred name, or of a time.
        if ((0,model_expression/* isInferred */.UE)(declaration) || (0,times/* isClock */.$B)(declaration))
            return (0,model_expression/* allOf */.bn)([]);
        if (type.kind === 'int')
            return this.expression((0,model_expression/* allOf */.bn)([(0,model_expression/* compareTo */.pm)(declaration, '>=', type.min), (0,model_expression/* compareTo */.pm)(declaration, '<=', type.max)]));
        if (type.kind === 'bool' || variantsOf(of).length === type.enumeration.variants.length)
            return (0,model_expression/* allOf */.bn)([]);
        return (0,model_expression/* anyOf */.EB)(type.enumeration.variants.map((variant) => (0,model_expression/* hasValue */.a4)(of, variantsOf(of).indexOf(variant))));
    }
    translate(statement) {
        return {
            ...statement,
            condition: this.expression(statement.condition),
            response: this.expression(statement.response),
        };
    }
    declare(versions, type) {
        const shared = { ...versions[0], type, default: undefined, index: this.declarations.length };
        this.declarations.push(shared);
        if (versions.length > 1)
            this.inBoth.add(shared);
        for (const version of versions)
            this.shared.set(version, shared);
    }
    expression(expression) {
        switch (expression.kind) {
            case 'constant':
                return expression;
            case 'flag':
                return { kind: 'flag', of: this.sharedOf(expression.of) };
            case 'variant': {
                const of = this.sharedOf(expression.of);
                return (0,model_expression/* hasValue */.a4)(of, variantsOf(of).indexOf(variantsOf(expression.of)[expression.variant] ?? ''));
            }
            case 'compare':
                return (0,model_expression/* withNames */.B1)(expression, (of) => this.sharedOf(of));
            case 'not':
                return { kind: 'not', operand: this.expression(expression.operand) };
            case 'and':
            case 'or':
                return { kind: expression.kind, operands: expression.operands.map((operand) => this.expression(operand)) };
        }
    }
}
function identityOf({ name, inferredFrom }) {
    return inferredFrom?.key ?? name;
}
function wordingOf({ phrase, action, as, name }) {
    return (phrase ?? action ?? as ?? name).toLowerCase();
}
function variantsOf({ type }) {
    return type.kind === 'enum' ? type.enumeration.variants : [];
}
function widest(a, b) {
    if (a.kind !== b.kind)
        return undefined;
    if (a.kind === 'int' && b.kind === 'int')
        return (0,quantity/* commonType */.cJ)(a, b);
    if (a.kind !== 'enum' || b.kind !== 'enum')
        return a;
    const variants = [...new Set([...a.enumeration.variants, ...b.enumeration.variants])];
    return { kind: 'enum', enumeration: { ...a.enumeration, variants } };
}

// EXTERNAL MODULE: ./build/analysis/inferred/analyse.js + 2 modules
var analyse = __webpack_require__(2994);
// EXTERNAL MODULE: ./build/analysis/problem.js + 2 modules
var analysis_problem = __webpack_require__(2121);
// EXTERNAL MODULE: ./build/analysis/whole-scenarios.js
var whole_scenarios = __webpack_require__(7854);
;// CONCATENATED MODULE: ./build/analysis/diff.js












const NOTHING = {
    path: '',
    files: new Map(),
    inferred: false,
    enumerations: [],
    declarations: [],
    assumptions: [],
    requirements: [],
    guarantees: [],
    remarks: [],
};
/** Compares the scenarios that two versions allow. A version that is not there allows everything. Throws `OutOfTime`. */
function diffSpecs(before = NOTHING, after = NOTHING, limits = {}) {
    const vocabulary = new SharedVocabulary(before.declarations, after.declarations);
    const problem = new analysis_problem/* Problem */.AF({ ...NOTHING, declarations: vocabulary.declarations }, (0,deadline/* startDeadline */.db)(limits));
    const meanings = new Map();
    for (const spec of [before, after]) {
        for (const name of spec.declarations)
            meanings.set(name, problem.formulaOf(vocabulary.rangeOf(name)));
        for (const statement of statementsOf(spec))
            meanings.set(statement, problem.ruleOf(vocabulary.translate(statement)).kept);
    }
    const meaningOf = (by) => meanings.get(by) ?? formula/* TRUE */.rT;
    const pairs = pairUp(statementsOf(before), statementsOf(after));
    const alike = pairs.filter((pair) => isSameSentence(pair) || (0,solver_solver/* areEquivalent */.T)(meaningOf(pair.before), meaningOf(pair.after), problem.checkpoint));
    const paired = new Set(pairs.flatMap((pair) => [pair.before, pair.after]));
    const unchanged = new Set(alike.flatMap((pair) => [pair.before, pair.after]));
    /** What `strict` forbids and `lenient` allows: one scenario for each range or statement that makes the difference. */
    const forbiddenOnlyBy = (strict, lenient) => {
        const ranges = strict.declarations.filter((declaration) => meaningOf(declaration) !== formula/* TRUE */.rT);
        const statements = statementsOf(strict).filter((statement) => !unchanged.has(statement));
        const [ours, theirs] = [vocabulary.defaultsOf(strict.declarations), vocabulary.defaultsOf(lenient.declarations)];
        const defaulted = strict.declarations.filter((of) => {
            const shared = vocabulary.sharedOf(of);
            return ours.has(shared) && ours.get(shared) !== theirs.get(shared) && vocabulary.isInBoth(of);
        });
        if (ranges.length + statements.length + defaulted.length === 0)
            return [];
        const [exact, plain] = [
            statementsOf(lenient).filter(analyse/* isAllDeclared */.CB),
            statementsOf(lenient).filter((it) => !(0,analyse/* isAllDeclared */.CB)(it)),
        ];
        const solver = new solver_solver/* Solver */.O(problem.checkpoint, [...lenient.declarations, ...exact].map(meaningOf));
        const supportFor = supportAmong(plain.map((it) => problem.ruleOf(vocabulary.translate(it))), problem);
        const isWhole = (0,whole_scenarios/* canBeWhole */.X)(ranges.length + statements.length, vocabulary.declarations.length);
        const find = (by) => {
            const mentioned = 'sentence' in by ? (0,model_expression/* namesOf */.eZ)([vocabulary.translate(by)]) : [vocabulary.sharedOf(by)];
            const support = 'sentence' in by ? supportFor(problem.ruleOf(vocabulary.translate(by))) : [];
            const scenario = problem.least(solver, isWhole ? vocabulary.declarations : mentioned, (0,formula/* and */.Uo)([(0,formula/* not */.AU)(meaningOf(by)), ...support]));
            return scenario ? [{ by, scenario }] : [];
        };
        const outOfRange = ranges.flatMap(find);
        // Whatever lies outside a range has been reported, so a statement is blamed only for values that both versions know.
        solver.add((0,formula/* and */.Uo)(ranges.map(meaningOf)));
        const byStatements = statements.flatMap(find);
        const findDefault = (by) => {
            const output = vocabulary.sharedOf(by);
            const rules = strict.requirements
                .map((it) => problem.ruleOf(vocabulary.translate(it)))
                .filter(({ names }) => names.includes(output));
            const fallback = new defaults/* Fallback */.H(output, ours.get(output) ?? 0, problem.variableOf);
            const isOverridden = (0,formula/* not */.AU)(fallback.givesWayTo(rules.map(({ kept }) => kept)));
            const names = isWhole ? vocabulary.declarations : (0,analysis_problem/* namesOfRules */.R2)([...rules, { names: [output] }]);
            const scenario = problem.least(solver, names, isOverridden);
            return scenario ? [{ by, scenario, isByDefault: true }] : [];
        };
        return [...outOfRange, ...byStatements, ...defaulted.flatMap(findDefault)];
    };
    const [nowForbidden, nowAllowed] = [forbiddenOnlyBy(after, before), forbiddenOnlyBy(before, after)];
    return {
        equivalent: nowForbidden.length + nowAllowed.length === 0,
        added: statementsOf(after).filter((statement) => !paired.has(statement)),
        removed: statementsOf(before).filter((statement) => !paired.has(statement)),
        changed: pairs.filter((pair) => !unchanged.has(pair.after)),
        reworded: alike.filter((pair) => pair.before.sentence !== pair.after.sentence),
        nowForbidden,
        nowAllowed,
    };
}
function statementsOf({ assumptions, requirements }) {
    return [...assumptions, ...requirements];
}
/** What is inferred from a plain sentence depends on its neighbours, and what it says does not. */
function isSameSentence({ before, after }) {
    const saidBy = (it) => 'inference' in it && it.inference && !(0,analyse/* isAllDeclared */.CB)(it)
        ? (0,common_text/* fold */.AU)([...it.inference.borrowed, it.sentence].join('\n'))
        : undefined;
    return saidBy(before) !== undefined && saidBy(before) === saidBy(after);
}
/**
 * Plain rules have exceptions, so together they may rule out a whole situation, from which anything would follow. A rule
 * is therefore implied only by those that speak of its outputs and do not contradict it.
 */
function supportAmong(rules, problem) {
    const byOutput = new Map();
    for (const rule of rules)
        for (const name of rule.names.filter(model_expression/* isOutput */.Mz))
            (0,collections/* append */.BC)(byOutput, name, rule);
    const isPossible = problem.possibilityFor([]);
    return ({ names, response }) => [...new Set(names.flatMap((name) => byOutput.get(name) ?? []))]
        .filter((other) => isPossible((0,formula/* and */.Uo)([response, other.response])))
        .map(({ kept }) => kept);
}


/***/ }),

/***/ 9244:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ decisionsOf)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9229);

const MOST_DECISIONS = 5;
/** The requirements that are in the most conflicts, where that is more than one. Ties keep the order of the conflicts. */
function decisionsOf(conflicts) {
    // Each file that reports a conflict has its own copy of the members.
    const firstCopies = new Map();
    const positions = new Map();
    conflicts.forEach(({ members }, position) => {
        for (const member of members) {
            const where = `${member.place.path}:${member.place.line}:${member.origin.start}`;
            if (!firstCopies.has(where))
                firstCopies.set(where, member);
            (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .append */ .BC)(positions, firstCopies.get(where), position);
        }
    });
    const decisions = new Map();
    for (const [requirement, its] of positions) {
        if (its.length < 2)
            continue;
        const known = decisions.get(its.join());
        if (known)
            known.requirements.push(requirement);
        else
            decisions.set(its.join(), { requirements: [requirement], conflicts: its.flatMap((i) => conflicts[i] ?? []) });
    }
    return [...decisions.values()].sort((a, b) => b.conflicts.length - a.conflicts.length).slice(0, MOST_DECISIONS);
}


/***/ }),

/***/ 9184:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ review_command)
});

// EXTERNAL MODULE: ./build/explain/terminal.js
var terminal = __webpack_require__(9782);
// EXTERNAL MODULE: ./build/model/context.js
var context = __webpack_require__(2017);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js
var array = __webpack_require__(1318);
// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/create.js + 1 modules
var create = __webpack_require__(5725);
// EXTERNAL MODULE: ./build/markdown/source.js
var source = __webpack_require__(9563);
// EXTERNAL MODULE: ./build/model/expression.js
var expression = __webpack_require__(9834);
// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/parse.js
var parse = __webpack_require__(3857);
;// CONCATENATED MODULE: ./build/review/patch.js

const NOTHING_SHOWN = { hunks: [], added: new Set() };
function shownLinesOf(hunks) {
    const added = new Set();
    for (const { newStart, lines } of hunks) {
        lines
            .filter((line) => !line.startsWith('-') && !line.startsWith('\\'))
            .forEach((line, offset) => line.startsWith('+') && added.add(newStart + offset));
    }
    return { hunks: hunks.map(({ newStart, newLines }) => ({ line: newStart, endLine: newStart + newLines - 1 })), added };
}
/** Undefined for a patch that is malformed or cut off. */
function readPatch(patch) {
    try {
        return (0,parse/* parsePatch */.i)(patch)[0];
    }
    catch {
        return undefined;
    }
}
/** Whether the diff shows a deleted line between two of these new lines. */
function spansDeletion(hunks, { line, endLine }) {
    return hunks.some(({ newStart, lines }) => {
        let next = newStart;
        return lines.some((text) => {
            if (text.startsWith('-'))
                return line < next && next <= endLine;
            if (!text.startsWith('\\'))
                next++;
            return false;
        });
    });
}

;// CONCATENATED MODULE: ./build/review/line-map.js




/** A line diff is quadratic in the edits. Past this many, lines are matched by their text alone. */
const MOST_EDITS = 3000;
const CONTEXT_LINES = 3;
const SIDE_NAMES = {
    head: '',
    base: ' on the base branch',
    merge: ' once merged',
};
/** Findings are about the judged version of a file, and people see the head and its diff. This relates the two. */
class LineMap {
    #change;
    #renames;
    #contents;
    #texts = new Map();
    #alignments = new Map();
    #shown = new Map();
    constructor(change, { renames }, contents) {
        this.#change = change;
        this.#renames = renames;
        this.#contents = contents;
    }
    locate(place) {
        const { head, base, judged } = this.#change;
        const onHead = this.onHead(place);
        if (onHead)
            return { ...onHead, side: 'head', commit: head.commit };
        const onBase = base && this.#carry(place, base, this.#basePathOf(place.path));
        if (onBase)
            return { ...onBase, side: 'base', commit: base.commit };
        return { ...place, side: 'merge', commit: judged.commit };
    }
    /** The same lines in the head, if it has them all and together. */
    onHead(place) {
        return this.#carry(place, this.#change.head, place.path);
    }
    /** Whether the change wrote any of these lines. */
    isChanged(place) {
        const { added } = this.#shownLinesOf(place.path);
        return this.#headLinesOf(place).some((line) => added.has(line));
    }
    /** Whether a suggestion can replace these head lines: they lie in one hunk, with no deleted line between them. */
    isReplaceable(onHead) {
        if (!this.#fitsOneHunk(onHead))
            return false;
        if (onHead.line === onHead.endLine)
            return true;
        const { patch } = this.#change.diffs.get(onHead.path) ?? {};
        const hunks = patch === undefined ? undefined : readPatch(patch)?.hunks;
        // Without the host's patch, only a file that is new is known to have no deleted lines.
        return hunks ? !spansDeletion(hunks, onHead) : !this.#change.base?.entries.has(this.#basePathOf(onHead.path));
    }
    /** Where a comment about these lines can sit: on all of them, or else on one. */
    anchorOf(place) {
        const single = this.#headLinesOf(place).map((line) => ({ path: place.path, line, endLine: line }));
        return [this.onHead(place), ...single].find((candidate) => candidate && this.#fitsOneHunk(candidate));
    }
    /** Where a comment about removed lines can sit: on the head line after them, or else the one before. */
    anchorOfRemoved(path, { line, endLine }) {
        const { base, head } = this.#change;
        if (!base)
            return undefined;
        const [from, to] = [this.#textOf(base, this.#basePathOf(path)), this.#textOf(head, path)];
        const alignment = remember(this.#alignments, `removed ${path}`, () => align(from, to));
        let [next, previous] = [endLine + 1, line - 1];
        while (next <= from.length && !alignment.has(next))
            next++;
        while (previous > 0 && !alignment.has(previous))
            previous--;
        return [alignment.get(next), alignment.get(previous)]
            .flatMap((at) => (at === undefined ? [] : { path, line: at, endLine: at }))
            .find((candidate) => this.#fitsOneHunk(candidate));
    }
    /** Whether the diff lists the file, so that a comment can sit on the file as a whole. */
    isFileInDiff(path) {
        const { head, base, diffs } = this.#change;
        if (!head.entries.has(path))
            return false;
        const landed = this.#change.judged.entries.get(path);
        return diffs.has(path) || landed?.id !== base?.entries.get(path)?.id;
    }
    headTextOf({ path, line, endLine }) {
        return this.#textOf(this.#change.head, path)
            .slice(line - 1, endLine)
            .join('\n');
    }
    /** Whether a sentence in the head can use the name, which the base branch may have brought since. */
    headDeclares(of) {
        const { name, phrase = '', place } = of;
        if ((0,expression/* isInferred */.UE)(of) || this.onHead(place))
            return true;
        const lines = this.#textOf(this.#change.head, place.path);
        return lines.some((line) => line.includes(` ${name}:`) && line.includes(phrase));
    }
    judgedLine(path, line) {
        return this.#textOf(this.#change.judged, path)[line - 1] ?? '';
    }
    #basePathOf(path) {
        return this.#renames.get(path) ?? path;
    }
    #fitsOneHunk({ path, line, endLine }) {
        return this.#shownLinesOf(path).hunks.some((hunk) => hunk.line <= line && endLine <= hunk.endLine);
    }
    /** Those of the lines that the head has. Only the first tells whose they are: later ones often repeat. */
    #headLinesOf(place) {
        const onHead = this.onHead(place) ?? this.onHead({ ...place, endLine: place.line });
        return onHead ? Array.from({ length: onHead.endLine - onHead.line + 1 }, (_, offset) => onHead.line + offset) : [];
    }
    #carry(place, target, path) {
        const { judged } = this.#change;
        if (judged.entries.get(place.path)?.id === target.entries.get(path)?.id)
            return { ...place, path };
        const [from, to] = [this.#textOf(judged, place.path), this.#textOf(target, path)];
        const line = remember(this.#alignments, `${target.commit} ${place.path}`, () => align(from, to)).get(place.line);
        if (line === undefined)
            return undefined;
        const isSame = from.slice(place.line - 1, place.endLine).every((text, offset) => to[line - 1 + offset] === text);
        return isSame ? { path, line, endLine: line + place.endLine - place.line } : undefined;
    }
    #textOf(snapshot, path) {
        return remember(this.#texts, `${snapshot.commit} ${path}`, () => {
            const content = this.#contents.get(snapshot, path);
            return content === undefined || content instanceof Error ? [] : (0,source/* decodeLines */.a9)(content);
        });
    }
    #shownLinesOf(path) {
        return remember(this.#shown, path, () => {
            const { head, base, diffs } = this.#change;
            if (!base || !this.isFileInDiff(path) || !hasGitLines(this.#contents.get(head, path)))
                return NOTHING_SHOWN;
            const { patch } = diffs.get(path) ?? {};
            const given = patch === undefined ? undefined : readPatch(patch);
            if (given)
                return shownLinesOf(given.hunks);
            return diffOf(this.#textOf(base, this.#basePathOf(path)), this.#textOf(head, path));
        });
    }
}
/** Git sees no lines in UTF-16 and none ended by a lone CR, so a comment there would sit on the wrong text. */
function hasGitLines(content) {
    return content !== undefined && !(content instanceof Error) && !/\0|\r(?!\n)/.test(Buffer.from(content).toString());
}
function remember(cache, key, compute) {
    const value = cache.get(key) ?? compute();
    cache.set(key, value);
    return value;
}
/** Maps line numbers in `from` to those of the same lines in `to`, including a line that moved. */
function align(from, to) {
    const targets = uniqueLinesOf(to);
    const alignment = new Map();
    for (const [text, line] of uniqueLinesOf(from)) {
        const target = targets.get(text);
        if (target !== undefined)
            alignment.set(line, target);
    }
    let [fromLine, toLine] = [1, 1];
    for (const { added, removed, count } of (0,array/* diffArrays */.E)([...from], [...to], { maxEditLength: MOST_EDITS }) ?? []) {
        if (!added && !removed)
            for (let step = 0; step < count; step++)
                alignment.set(fromLine + step, toLine + step);
        if (!added)
            fromLine += count;
        if (!removed)
            toLine += count;
    }
    return alignment;
}
function uniqueLinesOf(lines) {
    const last = new Map(lines.map((text, index) => [text, index + 1]));
    const repeated = new Set(lines.filter((text, index) => last.get(text) !== index + 1));
    return new Map([...last].filter(([text]) => !repeated.has(text)));
}
/** Stands in for a patch that the host did not send. */
function diffOf(before, after) {
    const options = { context: CONTEXT_LINES, maxEditLength: MOST_EDITS };
    const patch = (0,create/* structuredPatch */.YB)('', '', before.join('\n'), after.join('\n'), '', '', options);
    if (patch)
        return shownLinesOf(patch.hunks);
    const known = new Set(before);
    const added = after.flatMap((text, index) => (known.has(text) ? [] : [index + 1]));
    return { hunks: added.map((line) => ({ line, endLine: line })), added: new Set(added) };
}

// EXTERNAL MODULE: ./build/checks/conflict/options.js
var options = __webpack_require__(8781);
// EXTERNAL MODULE: ./build/checks/items.js + 21 modules
var checks_items = __webpack_require__(6322);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./build/common/text.js
var common_text = __webpack_require__(5637);
// EXTERNAL MODULE: ./build/model/clauses.js
var clauses = __webpack_require__(6672);
;// CONCATENATED MODULE: ./build/review/identity.js
/** How a finding is recognised in another version of its file. Keys are stored in comments, so they must not change. */




const AS_NOW = { pathOf: (path) => path, nameOf: (statement) => identity_nameOf(statement) };
function identity_digestOf(...parts) {
    return (0,external_node_crypto_.createHash)('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 12);
}
/** The same whichever file includes the statement, and wherever it stands in its own. */
function identity_nameOf({ id, positional, sentence, place }, pathOf = AS_NOW.pathOf) {
    return `${pathOf(place.path)}#${positional ? (0,common_text/* fold */.AU)(sentence) : id.slice(id.lastIndexOf('#') + 1)}`;
}
/** Within one version. An id alone is not enough, since a file with no declarations may repeat one. */
function identity_isSame(a, b) {
    return a.id === b.id && a.place.line === b.place.line;
}
/** `path` is the linted file, as it is called now. An item about requirements leaves it out, since two files can report the same one. */
function keyOf(item, path, naming = AS_NOW) {
    const members = (0,checks_items/* membersOf */.lS)(item).map(naming.nameOf);
    return identity_digestOf(item.kind, ...(members.length > 0 ? members.sort() : [path]), ...(0,checks_items/* checkOf */.EG)(item.kind).details(item));
}
/** Its id is only its line, such as `L49b`, which its author has never seen. Kiro's `R2.1` is as good as a written one. */
function isNameless(statement) {
    return statement.positional && /^L\d/.test((0,clauses/* ownId */.ou)(statement));
}

// EXTERNAL MODULE: ./build/lint/result.js
var lint_result = __webpack_require__(2263);
// EXTERNAL MODULE: ./build/lint/lint.js + 5 modules
var lint = __webpack_require__(987);
// EXTERNAL MODULE: ./build/checks/guarantee.js
var guarantee = __webpack_require__(5830);
// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(9229);
// EXTERNAL MODULE: ./build/lint/merge.js
var merge = __webpack_require__(2432);
;// CONCATENATED MODULE: ./build/review/lineage.js
/** Follows the statements and names of the base to where they stand now, through renames, moves and new ids. */





function lineageOf(before, after, pathOf) {
    const earlier = statementsIn(before).map((statement) => ({ ...sightingOf(statement, pathOf), statement }));
    const current = statementsIn(after).map((statement) => sightingOf(statement));
    const successors = successorsOf(earlier, current);
    const taken = new Set([...successors.values()].map(({ name }) => name));
    const names = new Map(earlier.map((it) => {
        // Its id has gone to another rule, whose findings are not its own.
        const fallback = taken.has(it.name) ? `${it.name} (gone)` : it.name;
        return [(0,merge/* whereaboutsOf */.LQ)(it.statement), successors.get(it)?.name ?? fallback];
    }));
    const moved = [...successors].filter(([was, now]) => was.path !== now.path);
    const declarations = successorsOf(declaredIn(before, pathOf), declaredIn(after));
    return {
        pathOf,
        nameOf: (statement) => names.get((0,merge/* whereaboutsOf */.LQ)(statement)) ?? identity_nameOf(statement, pathOf),
        moves: [...moved, ...declarations].map(([was, now]) => ({ from: was.path, to: now.path })),
        moved: new Set(moved.map(([, now]) => now.name)),
    };
}
/** Each once, though several specs include it. */
function statementsIn(specs) {
    const all = specs.flatMap((spec) => [...spec.assumptions, ...spec.requirements, ...spec.guarantees]);
    return [...new Map(all.map((statement) => [(0,merge/* whereaboutsOf */.LQ)(statement), statement])).values()];
}
function sightingOf(statement, pathOf = (path) => path) {
    return { path: pathOf(statement.place.path), name: identity_nameOf(statement, pathOf), words: (0,common_text/* fold */.AU)(statement.sentence) };
}
function declaredIn(specs, pathOf = (path) => path) {
    const sighting = ({ name, phrase, action, place }) => {
        const path = pathOf(place.path);
        return { path, name: `${path} ${name}`, words: JSON.stringify([name, phrase, action]) };
    };
    const all = specs.flatMap(({ declarations }) => declarations.filter((of) => !(0,expression/* isInferred */.UE)(of)).map(sighting));
    return [...new Map(all.map((it) => [it.name, it])).values()];
}
/** Pairs what has left its name with what has turned up, in the same words, under another. A copy has no forerunner. */
function successorsOf(before, after) {
    const missingFrom = (others) => {
        const known = new Set(others.map(({ name, words }) => `${name}\n${words}`));
        return ({ name, words }) => !known.has(`${name}\n${words}`);
    };
    const arrivals = new Map();
    for (const it of after.filter(missingFrom(before)))
        (0,collections/* append */.BC)(arrivals, it.words, it);
    const successors = new Map();
    for (const it of before.filter(missingFrom(after))) {
        const waiting = arrivals.get(it.words) ?? [];
        // Where files are joined, what they both said is said once.
        const successor = waiting.length > 1 ? waiting.shift() : waiting[0];
        if (successor)
            successors.set(it, successor);
    }
    return successors;
}

;// CONCATENATED MODULE: ./build/review/guarantees.js






function guaranteeChangesOf(before, after, naming) {
    const earlier = new Map(before.flatMap(({ spec, guarantees = [] }) => guarantees.map((was) => [naming.nameOf(was.guarantee), { was, spec }])));
    return after
        .flatMap(({ guarantees = [] }) => guarantees)
        .flatMap((now) => {
        const { was, spec } = earlier.get(identity_nameOf(now.guarantee)) ?? {};
        if (!was || !spec)
            return [{ now, was, isRewritten: false }];
        const isRewritten = (0,common_text/* fold */.AU)(was.guarantee.sentence) !== (0,common_text/* fold */.AU)(now.guarantee.sentence);
        if (!isRewritten && was.status === now.status)
            return [];
        if (isRewritten || now.status !== 'open')
            return [{ now, was, isRewritten }];
        const current = statementsIn(after.map((analysis) => analysis.spec));
        const causes = causesOf(was, spec, now.counterexample, current, naming);
        return [{ now, was, isRewritten, causes }];
    });
}
function describeGuaranteeChange({ now, was, causes }) {
    const { id, sentence } = now.guarantee;
    if (now.status === 'proven' && was && was.status !== 'proven')
        return `This change proves ${id}. ${(0,guarantee/* describeJudgement */.D6)(now)}`;
    if (now.status !== 'open')
        return (0,guarantee/* describeJudgement */.D6)(now);
    if (causes && was?.status === 'proven')
        return `This change breaks ${id}: ${sentence}`;
    return `${id} does not hold: ${sentence}`;
}
function describeCause({ was, now }) {
    if (!('sentence' in was))
        return `It held before, because ${was.name} had fewer values.`;
    return `It held before, because of ${labelOf(was)}, which ${now ? 'said' : 'is now removed. It said'}: ${was.sentence}`;
}
/** The base allowed no counterexample, so one of its ranges or statements excludes this one. */
function causesOf(held, before, counterexample, after, naming) {
    const bindings = new Map(counterexample.map((binding) => [binding.of.name, binding]));
    const values = new Map();
    const widened = [];
    for (const of of before.declarations) {
        const binding = bindings.get(of.name);
        if (!binding)
            continue;
        const [was, now] = [of.type, binding.of.type];
        const value = was.kind === 'enum' ? was.enumeration.variants.indexOf((0,clauses/* valueText */.Ru)(binding)) : binding.value;
        const path = binding.of.place.path;
        values.set(of, value);
        if (was.kind === 'enum' && now.kind === 'enum' && value < 0)
            widened.push({ was: was.enumeration, now: now.enumeration, path });
        if (was.kind === 'int' && (value < was.min || value > was.max))
            widened.push({ was: of, now: binding.of, path });
    }
    const proof = new Set(held.status === 'proven' ? held.by : []);
    const current = new Map(after.map((it) => [identity_nameOf(it), it]));
    const excludes = (statement) => (0,expression/* namesOf */.eZ)([statement]).every((of) => values.has(of))
        ? !(0,expression/* holds */.v9)(statement, (of) => values.get(of) ?? 0)
        : proof.has(statement);
    const statements = [...new Set([...proof, ...before.assumptions, ...before.requirements])]
        .map((was) => ({ was, now: current.get(naming.nameOf(was)), path: naming.pathOf(was.place.path) }))
        .filter(({ was, now }) => now?.sentence !== was.sentence && excludes(was));
    const needed = statements.filter(({ was }) => proof.has(was));
    return [...needed, ...widened, ...statements.filter(({ was }) => !proof.has(was))];
}

// EXTERNAL MODULE: ./build/values/quantity.js
var quantity = __webpack_require__(778);
// EXTERNAL MODULE: ./build/analysis/evidence/audit.js + 1 modules
var audit = __webpack_require__(9412);
// EXTERNAL MODULE: ./build/analysis/evidence/required.js
var required = __webpack_require__(5488);
// EXTERNAL MODULE: ./build/analysis/evidence/waivers.js
var evidence_waivers = __webpack_require__(4996);
;// CONCATENATED MODULE: ./build/review/evidence.js
// The ways in which a change asks for less evidence than its base did.








function evidenceLoosenings({ before, after, paths }, lineage) {
    const known = new Set(before && (0,evidence_waivers/* waiversIn */.T1)(before).map((waiver) => identityOf(waiver, lineage)));
    const waivers = (0,evidence_waivers/* waiversIn */.T1)(after)
        .filter((waiver) => !known.has(identityOf(waiver, AS_NOW)))
        .map((waiver) => ({ kind: 'waiver', at: waiver.note.place, waiver }));
    if (!before)
        return waivers;
    const own = new Set(statementsIn([before]).filter(({ place }) => paths.has(lineage.pathOf(place.path))));
    const guarantees = before.guarantees.filter((guarantee) => own.has(guarantee));
    return [
        ...waivers,
        ...guaranteesLost(guarantees, after, lineage),
        ...confirmationsLost([...own], after, lineage),
        ...keysNoLongerRequired(before, after, paths, lineage),
    ];
}
function describeEvidenceLoosening(loosening) {
    switch (loosening.kind) {
        case 'waiver': {
            const { subject, waives, reason } = loosening.waiver;
            return `${(0,clauses/* labelOf */.Wy)(subject)} has a new waiver for "${waives}": ${reason}`;
        }
        case 'guarantee-lost': {
            const { id, sentence } = loosening.guarantee;
            return `The guarantee ${id} is ${loosening.isRemoved ? 'removed' : 'rewritten'}. It said: ${sentence}`;
        }
        case 'confirmation-lost': {
            const { id, who, isRemoved } = loosening;
            return isRemoved ? `${id}, which ${who} confirmed, is removed.` : `${id} loses its confirmation by ${who}.`;
        }
        case 'not-required':
            return `Requirements no longer need ${(0,common_text/* listText */.so)(loosening.keys.map((key) => `"${key}"`), 'or')}.`;
    }
}
function identityOf({ subject, waives, reason }, naming) {
    return JSON.stringify(['sentence' in subject ? naming.nameOf(subject) : subject.name, waives, (0,common_text/* fold */.AU)(reason)]);
}
function guaranteesLost(earlier, after, naming) {
    const sentences = new Set(after.guarantees.map(({ sentence }) => (0,common_text/* fold */.AU)(sentence)));
    const current = new Map(after.guarantees.map((guarantee) => [identity_nameOf(guarantee), guarantee]));
    return earlier
        .filter(({ sentence }) => !sentences.has((0,common_text/* fold */.AU)(sentence)))
        .map((guarantee) => {
        const now = current.get(naming.nameOf(guarantee));
        return { kind: 'guarantee-lost', at: now?.place ?? after.path, guarantee, isRemoved: !now };
    });
}
/** A confirmation that stays and goes stale is a warning. This is for one that is deleted instead. */
function confirmationsLost(earlier, after, naming) {
    const signed = earlier.flatMap((statement) => (0,audit/* signaturesOf */.Rr)(statement).flatMap(({ who, fingerprint, isCurrent }) => isCurrent ? { id: statement.id, name: naming.nameOf(statement), who, fingerprint } : []));
    if (signed.length === 0)
        return [];
    const statements = statementsIn([after]);
    const current = new Map(statements.map((statement) => [identity_nameOf(statement), statement]));
    // By name it may have been renewed, and by fingerprint it may have been reworded under another id.
    const kept = new Set(statements.flatMap((statement) => (0,audit/* signaturesOf */.Rr)(statement).flatMap(({ who, fingerprint }) => [identity_nameOf(statement), fingerprint].map((mark) => `${mark} ${(0,common_text/* fold */.AU)(who)}`))));
    return signed
        .filter(({ name, who, fingerprint }) => ![name, fingerprint].some((mark) => kept.has(`${mark} ${(0,common_text/* fold */.AU)(who)}`)))
        .map(({ id, name, who }) => {
        const now = current.get(name);
        return { kind: 'confirmation-lost', at: now?.place ?? after.path, id, who, isRemoved: !now };
    });
}
/** A file asks for less than it did, or than the file from which its requirements came. */
function keysNoLongerRequired(before, after, paths, lineage) {
    const asked = new Map([...before.files].map(([path, file]) => [lineage.pathOf(path), (0,required/* requiredIn */.r)(file)?.keys ?? []]));
    const homes = new Map(after.requirements.map((it) => [identity_nameOf(it), it.place.path]));
    const sources = new Map();
    for (const it of before.requirements)
        (0,collections/* append */.BC)(sources, homes.get(lineage.nameOf(it)), lineage.pathOf(it.place.path));
    return [...paths].flatMap((path) => {
        const file = after.files.get(path);
        if (!file)
            return [];
        const now = (0,required/* requiredIn */.r)(file);
        const was = new Set([path, ...(sources.get(path) ?? [])].flatMap((source) => asked.get(source) ?? []));
        const keys = [...was].filter((key) => !now?.keys.includes(key));
        return keys.length > 0 ? { kind: 'not-required', at: now?.place ?? path, keys } : [];
    });
}

;// CONCATENATED MODULE: ./build/review/loosening.js






function specsLost({ deleted, currentPathOf }, { revisions, lineage }) {
    return deleted.flatMap((path) => {
        const to = currentPathOf(path);
        if (revisions.some((revision) => livesOn(to, revision, lineage)))
            return [];
        return [to === path ? { kind: 'deleted', path } : { kind: 'moved-out', path, to }];
    });
}
/** `losesFinding`: the revision also makes a finding go, which an assumption can do just by moving to another file. */
function looseningsOf(revision, lineage, losesFinding) {
    const { before, after } = revision;
    const added = [
        ...newAssumptions(revision, losesFinding ? lineage.moved : new Set()),
        ...evidenceLoosenings(revision, lineage),
    ];
    if (!before)
        return added;
    const { path } = after;
    const lostIncludes = [...before.files.keys()]
        .map(lineage.pathOf)
        .filter((file) => !after.files.has(file) && !revision.paths.has(file) && !livesOn(file, revision, lineage));
    const isUndeclared = loosening_declaredIn(before).length > 0 && loosening_declaredIn(after).length === 0 && after.requirements.length > 0;
    return [
        ...(isUndeclared ? [{ kind: 'undeclared', path }] : []),
        ...lostIncludes.map((included) => ({ kind: 'include-removed', path, included })),
        ...added,
        ...fewerSituations(before, after),
        ...noLongerRead(before, after),
    ];
}
/** Whether all that the file said is now said in other files. */
function livesOn(path, { before, after, regrouping }, lineage) {
    if (!before || !regrouping?.files.has(path))
        return false;
    const current = new Set(statementsIn([after]).map((statement) => identity_nameOf(statement)));
    return statementsIn([before]).every((it) => lineage.pathOf(it.place.path) !== path || current.has(lineage.nameOf(it)));
}
function loosening_declaredIn({ declarations }) {
    return declarations.filter((of) => !(0,expression/* isInferred */.UE)(of) && !of.partOf);
}
/** The diff tells a reworded assumption from a changed one. Without it, any new wording is reported. */
function newAssumptions({ before, after, diff }, suspect) {
    const reworded = typeof diff === 'string' ? [] : diff.reworded.map((pair) => pair.after);
    const known = new Set([...(before?.assumptions ?? []), ...reworded].map(folded));
    return after.assumptions
        .filter((assumption) => !(0,expression/* namesOf */.eZ)([assumption]).some(expression/* isInferred */.UE))
        .filter((assumption) => !known.has(folded(assumption)) || suspect.has(identity_nameOf(assumption)))
        .map((assumption) => {
        const earlier = before?.assumptions.find(({ id }) => id === assumption.id);
        return { kind: 'assumption', assumption, ...(earlier && { earlier }) };
    });
}
/** A driver that loses values, or that the system now chooses, can hide a clash just as an assumption can. */
function fewerSituations(before, after) {
    const drivers = new Map(loosening_declaredIn(before)
        .filter(expression/* isDriver */.vu)
        .map((driver) => [driver.name, driver]));
    return loosening_declaredIn(after).flatMap((declaration) => {
        const earlier = drivers.get(declaration.name);
        if (!earlier)
            return [];
        if (!(0,expression/* isDriver */.vu)(declaration))
            return [{ kind: 'now-output', declaration }];
        return losesValues(earlier, declaration) ? [{ kind: 'narrowed', declaration, earlier }] : [];
    });
}
function losesValues({ type: was }, { type: now }) {
    if (was.kind === 'int' && now.kind === 'int') {
        const finer = (0,quantity/* stepsPerStep */.lW)(was, now);
        return !Number.isInteger(finer) || now.min > was.min * finer || now.max < was.max * finer;
    }
    if (was.kind !== 'enum' || now.kind !== 'enum')
        return false;
    return was.enumeration.variants.some((variant) => !now.enumeration.variants.includes(variant));
}
function noLongerRead(before, after) {
    const stillRead = new Set(after.requirements.map(folded));
    const lost = before.requirements.map(folded).filter((sentence) => !stillRead.has(sentence));
    return after.remarks.flatMap((remark) => remark.kind === 'unread' && lost.some((sentence) => (0,common_text/* fold */.AU)(remark.sentence).includes(sentence)) ? [remark] : []);
}
function folded({ sentence }) {
    return (0,common_text/* fold */.AU)(sentence);
}

// EXTERNAL MODULE: ./build/analysis/assumptions.js
var assumptions = __webpack_require__(1683);
// EXTERNAL MODULE: ./build/analysis/deadline.js
var deadline = __webpack_require__(6775);
// EXTERNAL MODULE: ./build/analysis/diff.js + 2 modules
var diff = __webpack_require__(3601);
;// CONCATENATED MODULE: ./build/review/change.js
/** What a review is given. GitHub's API, a local git checkout and a test each supply it in their own way. */
function entryKindOf(gitMode) {
    return gitMode === '120000' ? 'symlink' : gitMode === '160000' ? 'submodule' : 'file';
}
function fileChangesOf({ judged, base, diffs }) {
    const before = base?.entries ?? new Map();
    const gone = [...before].filter(([path]) => !judged.entries.has(path));
    const goneWithContent = new Map(gone.map(([path, { id }]) => [id, path]));
    const unclaimed = new Set(gone.map(([path]) => path));
    const paths = new Set(unclaimed);
    const renames = new Map();
    for (const [path, { id, kind }] of judged.entries) {
        const earlier = before.get(path);
        if (earlier?.id !== id || earlier.kind !== kind)
            paths.add(path);
        if (earlier)
            continue;
        const source = diffs.get(path)?.previousPath ?? goneWithContent.get(id);
        if (source !== undefined && unclaimed.delete(source))
            renames.set(path, source);
    }
    return { paths, renames };
}

;// CONCATENATED MODULE: ./build/review/selection.js

/** Includes are followed only to such files, so a change to any other cannot affect a spec and costs no reads. */
function mayBeIncluded({ isSpec }) {
    return (path) => /\.(md|markdown)$/i.test(path) || isSpec(path);
}
function selection_specsIn({ entries }, { isSpec }) {
    return [...entries.keys()].filter((path) => isSpec(path)).sort();
}
/** Decides which specs to check. Only a spec's text says what it includes, so all are loaded, in the base too. */
async function selectSpecs({ judged, base, everySpec }, changes, contents, policy) {
    if (!everySpec && ![...changes.paths].some(mayBeIncluded(policy)))
        return { affected: [], siblings: [] };
    const specs = selection_specsIn(judged, policy);
    await contents.load([judged, specs], ...(base ? [[base, selection_specsIn(base, policy)]] : []));
    const closureOf = (path) => [...contents.closureOf(judged, path)];
    // A spec that could not be fetched might include any of the changed files.
    const affected = specs.filter((path) => everySpec || contents.hasFailedRead(judged, path) || closureOf(path).some((file) => changes.paths.has(file)));
    const covered = new Set(affected.flatMap(closureOf));
    // A spec may have relied on one that the change deletes, or that no longer includes what it does.
    const earlier = base ? selection_specsIn(base, policy) : [];
    const tiesOf = (path) => [...closureOf(path), ...(base ? contents.closureOf(base, path) : [])];
    const seeds = [...affected, ...earlier.filter((path) => changes.paths.has(path))];
    const related = relatedFiles(seeds, [...specs, ...earlier], tiesOf);
    return { affected, siblings: specs.filter((path) => related.has(path) && !covered.has(path)) };
}
/** For a head that is judged alone: the specs that the base branch has changed since, if the change may bear on them. */
async function specsUnseen({ judged, base, unmerged }, changes, { affected }, contents, policy) {
    if (!unmerged || ![...changes.paths].some(mayBeIncluded(policy)))
        return [];
    const { tip } = unmerged;
    const specs = selection_specsIn(tip, policy);
    await contents.load([tip, specs]);
    const touches = (spec, { paths }) => contents.hasFailedRead(tip, spec) || [...contents.closureOf(tip, spec)].some((file) => paths.has(file));
    const since = fileChangesOf({ judged: tip, base, diffs: new Map() });
    const unseen = specs.filter((spec) => touches(spec, since) && (affected.length > 0 || touches(spec, changes)));
    const restsOnChanged = (spec) => [...contents.closureOf(judged, spec)].some((file) => since.paths.has(file));
    return [...new Set([...unseen, ...affected.filter(restsOnChanged)])];
}
/** Every file that can be in one finding with a seed: those tied to it by a chain of includes, in either direction. */
function relatedFiles(seeds, specs, closureOf) {
    const includers = new Map();
    for (const spec of specs) {
        for (const file of closureOf(spec)) {
            const known = includers.get(file);
            if (known)
                known.push(spec);
            else
                includers.set(file, [spec]);
        }
    }
    const related = new Set(seeds);
    for (const file of related)
        for (const next of [...closureOf(file), ...(includers.get(file) ?? [])])
            related.add(next);
    return related;
}

;// CONCATENATED MODULE: ./build/review/revisions.js
/** What is compared with what. A spec is held against its earlier self, and specs that trade lines are held as one. */









function revisionsOf(versions, lineage, limits) {
    const [before, after] = [versions.before.map(({ spec }) => spec), versions.after.map(({ spec }) => spec)];
    const groups = regroupedFiles(before, after, lineage);
    const regrouped = groups.map((files) => regroupingOf(files, before.filter(({ path }) => files.has(lineage.pathOf(path))), after.filter(({ path }) => files.has(path)), lineage, limits));
    const earlier = new Map(before.map((spec) => [lineage.pathOf(spec.path), spec]));
    const single = after
        .filter(({ path }) => versions.affected.has(path) && !groups.some((files) => files.has(path)))
        .map((spec) => {
        const was = earlier.get(spec.path);
        const lack = versions.added.has(spec.path) ? 'added' : 'no-earlier-version';
        const diff = was ? revisions_diffOf(was, spec, lineage, limits) : lack;
        return { paths: new Set([spec.path]), before: was, after: spec, diff };
    });
    return [...regrouped, ...single];
}
/** The files between which something moved, each group with all that is tied to it by includes in either version. */
function regroupedFiles(before, after, { moves, pathOf }) {
    const ties = new Map();
    const tie = (path, others) => {
        ties.set(path, new Set([path, ...(ties.get(path) ?? []), ...others]));
    };
    for (const { from, to } of moves)
        tie(from, [to]);
    for (const { path, files } of before)
        tie(pathOf(path), [...files.keys()].map(pathOf));
    for (const { path, files } of after)
        tie(path, files.keys());
    const groups = [];
    for (const { from } of moves) {
        if (!groups.some((files) => files.has(from)))
            groups.push(relatedFiles([from], [...ties.keys()], (path) => ties.get(path) ?? []));
    }
    return groups;
}
function regroupingOf(files, earlier, current, lineage, limits) {
    const [before, after] = [(0,merge/* merged */.Zu)(earlier), (0,merge/* merged */.Zu)(current)];
    const traders = new Set(lineage.moves.flatMap(({ from, to }) => (files.has(from) ? [from, to] : [])));
    const regrouping = { traders, files, before: lintedAsOne(before, limits), after: lintedAsOne(after, limits) };
    return {
        paths: new Set([...current.map(({ path }) => path), ...earlier.map(({ path }) => lineage.pathOf(path))]),
        before,
        after,
        diff: regrouping.before && regrouping.after
            ? revisions_diffOf(before, after, lineage, limits)
            : wordingDiffOf(before, after, lineage),
        regrouping,
    };
}
/** Undefined where the specs have no meaning as one: each file infers its own names, and their assumptions can differ. */
function lintedAsOne(whole, limits) {
    if (whole.declarations.some(expression/* isInferred */.UE))
        return undefined;
    try {
        return (0,lint/* lintWhole */.bg)(whole, (0,deadline/* startDeadline */.db)(limits));
    }
    catch (error) {
        if (error instanceof assumptions/* NoSituation */.G)
            return undefined;
        throw error;
    }
}
function revisions_diffOf(before, after, lineage, limits) {
    // A diff pairs statements by id, so each is given the one that it has now.
    const ids = new Map(rulesOf(after).map((statement) => [identity_nameOf(statement), statement.id]));
    const relabelled = (statement) => ({
        ...statement,
        id: ids.get(lineage.nameOf(statement)) ?? statement.id,
    });
    const [assumptions, requirements] = [before.assumptions.map(relabelled), before.requirements.map(relabelled)];
    try {
        return (0,diff/* diffSpecs */._)({ ...before, assumptions, requirements }, after, limits);
    }
    catch (error) {
        if (error instanceof deadline/* OutOfTime */.fg)
            return 'out-of-time';
        throw error;
    }
}
/** With no solver: whatever is not word for word the same has changed. */
function wordingDiffOf(before, after, lineage) {
    const earlier = new Map(rulesOf(before).map((statement) => [lineage.nameOf(statement), statement]));
    const current = new Map(rulesOf(after).map((statement) => [identity_nameOf(statement), statement]));
    const added = [...current].flatMap(([name, statement]) => (earlier.has(name) ? [] : statement));
    const removed = [...earlier].flatMap(([name, statement]) => (current.has(name) ? [] : statement));
    const changed = [...current].flatMap(([name, now]) => {
        const was = earlier.get(name);
        return was && (0,common_text/* fold */.AU)(was.sentence) !== (0,common_text/* fold */.AU)(now.sentence) ? { before: was, after: now } : [];
    });
    const equivalent = added.length + removed.length + changed.length === 0 && namesText(before) === namesText(after);
    return { equivalent, added, removed, changed, reworded: [], nowForbidden: [], nowAllowed: [] };
}
function namesText({ declarations }) {
    const texts = declarations
        .filter((of) => !(0,expression/* isInferred */.UE)(of))
        .map(({ name, role, type, phrase, action }) => JSON.stringify([name, role, phrase, action, type.kind === 'enum' ? type.enumeration.variants : type]));
    return [...new Set(texts)].sort().join();
}
function rulesOf({ assumptions, requirements }) {
    return [...assumptions, ...requirements];
}

;// CONCATENATED MODULE: ./build/review/comparison.js






/** Tells what is new from what was already there. Whatever the base cannot vouch for counts as new. */
function compare(versions, currentPathOf, limits) {
    const { before, after, affected } = versions;
    const lineage = lineageOf(before.map(specOf), after.map(specOf), currentPathOf);
    const revisions = revisionsOf(versions, lineage, limits);
    const guarantees = guaranteeChangesOf(before, after, lineage);
    const was = ledgerOf('before', before, revisions, lineage);
    const now = ledgerOf('after', after, revisions, lineage);
    const rewritten = guarantees.filter(({ isRewritten }) => isRewritten).map((it) => it.now.guarantee);
    const revised = new Set([...revisions.flatMap((it) => revisedIn(it, lineage)), ...rewritten].map((it) => identity_nameOf(it)));
    /** An old finding that lies wholly in other specs is no business of this change. */
    const track = (marked) => [...marked].flatMap(([mark, entry]) => {
        const members = (0,checks_items/* membersOf */.lS)(entry.item);
        const isNew = !was.has(mark) || members.some((member) => revised.has(identity_nameOf(member)));
        const paths = [entry.spec.path, ...members.map(({ place }) => place.path)];
        return isNew || paths.some((path) => affected.has(path)) ? [{ ...entry, isNew }] : [];
    });
    // To delete a spec fixes nothing.
    const kept = new Set([...after.map(({ spec }) => spec.path), ...revisions.flatMap(({ paths }) => [...paths])]);
    const fixed = [...was.findings]
        .filter(([mark, { spec }]) => kept.has(lineage.pathOf(spec.path)) && !now.has(mark) && !now.excuses(mark))
        .map(([, entry]) => ({ ...entry, isNew: false }));
    const losesFinding = ({ paths }) => fixed.some(({ spec }) => paths.has(lineage.pathOf(spec.path)));
    return {
        findings: track(now.findings).sort((a, b) => rankOf(a) - rankOf(b)),
        warnings: track(now.warnings),
        fixed,
        excused: new Set(after.flatMap(({ spec, warnings }) => excusedBy(warnings).map((it) => keyOf(it, spec.path)))),
        revisions,
        lineage,
        guarantees,
        loosenings: revisions.flatMap((revision) => looseningsOf(revision, lineage, losesFinding(revision))),
    };
}
function specOf({ spec }) {
    return spec;
}
function rankOf({ item }) {
    return item.kind === 'conflict' ? 0 : item.kind === 'guarantee' ? 1 : 2;
}
/** A finding that is waived is not fixed, and nor is a guarantee that now holds for no good reason. */
function excusedBy(warnings) {
    return warnings.flatMap((warning) => {
        if (warning.kind === 'waived')
            return [warning.item];
        return warning.kind === 'guarantee' ? [{ ...warning, status: 'open', counterexample: [] }] : [];
    });
}
function ledgerOf(side, analyses, revisions, lineage) {
    const naming = side === 'before' ? lineage : AS_NOW;
    const homes = new Map(revisions.flatMap(({ regrouping, after }) => [...(regrouping?.files ?? [])].map((file) => [file, after.path])));
    const markOf = (item, severity) => {
        const names = (0,checks_items/* membersOf */.lS)(item).map(naming.nameOf);
        // The same two sentences are a conflict within a file, and a question between files.
        if ((0,checks_items/* isDisagreement */.ff)(item) && names.some((name) => lineage.moved.has(name)))
            return identity_digestOf(...names.sort());
        const path = naming.pathOf(item.place.path);
        return `${severity} ${keyOf(item, homes.get(path) ?? path, naming)}`;
    };
    /** An item that two specs both report is kept once, as the first of them gives it. */
    const marked = (some, severity) => {
        const found = new Map();
        for (const { spec, [severity]: items } of some) {
            // Within one spec, two sentences can have the same id or the same words, and so can their findings.
            const repeats = new Map();
            for (const item of items) {
                const mark = markOf(item, severity);
                const count = repeats.get(mark) ?? 0;
                repeats.set(mark, count + 1);
                const suffix = count === 0 ? '' : `.${count}`;
                const key = keyOf(item, naming.pathOf(spec.path), naming) + suffix;
                if (!found.has(mark + suffix))
                    found.set(mark + suffix, { item, spec, key });
            }
        }
        return found;
    };
    const wholes = revisions.flatMap(({ regrouping }) => regrouping?.[side] ?? []);
    const [findings, warnings] = [marked(analyses, 'findings'), marked(analyses, 'warnings')];
    const known = [findings, warnings, marked(wholes, 'findings'), marked(wholes, 'warnings')];
    const excused = new Set(analyses.flatMap((it) => excusedBy(it.warnings)).map((item) => markOf(item, 'findings')));
    return {
        findings,
        warnings,
        has: (mark) => known.some((marks) => marks.has(mark)),
        excuses: (mark) => excused.has(mark.replace(/\..*/, '')),
    };
}
/** The statements whose meaning changed. Where that is not known, all whose words did. */
function revisedIn({ before, after, diff }, lineage) {
    if (!before)
        return [];
    const { changed } = typeof diff === 'string' ? wordingDiffOf(before, after, lineage) : diff;
    return changed.map((revision) => revision.after);
}

// EXTERNAL MODULE: ./build/binding/read.js + 6 modules
var read = __webpack_require__(301);
// EXTERNAL MODULE: ./build/common/limits.js
var limits = __webpack_require__(8514);
;// CONCATENATED MODULE: ./build/review/contents.js


const LFS_POINTER = 'version https://git-lfs';
/** The file may be fine: it is the read that failed, and another run may succeed. */
class FailedRead extends Error {
}
/** Fetches each blob once and keeps it, since the reader is synchronous and must find its files at hand. */
class Contents {
    #change;
    #mayInclude;
    #blobs = new Map();
    #includes = new Map();
    constructor(change, mayInclude) {
        this.#change = change;
        this.#mayInclude = mayInclude;
    }
    /** Loads the files and all that they include. A failure is kept for `get`, so one bad file hides no other. */
    async load(...wanted) {
        const walks = wanted.map(([snapshot, paths]) => {
            const seen = new Set(paths);
            return { snapshot, seen, level: [...seen] };
        });
        while (walks.some(({ level }) => level.length > 0)) {
            await this.#fetch(walks.flatMap(({ snapshot, level }) => level.flatMap((path) => this.#missing(snapshot, path))));
            for (const walk of walks) {
                const included = new Set(walk.level.flatMap((path) => this.#includesOf(walk.snapshot, path)));
                walk.level = [...included].filter((path) => !walk.seen.has(path));
                for (const path of walk.level)
                    walk.seen.add(path);
            }
        }
    }
    /** A loaded file's content, or why there is none. Undefined if the snapshot has no such file. */
    get(snapshot, path) {
        const entry = snapshot.entries.get(path);
        if (!entry)
            return undefined;
        const content = this.#refusalOf(path, entry) ?? this.#blobs.get(entry.id) ?? new FailedRead('it was not fetched');
        if (content instanceof Error || Buffer.from(content.subarray(0, LFS_POINTER.length)).toString() !== LFS_POINTER) {
            return content;
        }
        return new Error('it is stored in Git LFS, so the repository holds only a pointer to it');
    }
    readerOf(snapshot) {
        return (path) => {
            const content = this.get(snapshot, path);
            if (content instanceof Error)
                throw content;
            return content;
        };
    }
    /** The file and everything that it includes, whether or not those exist. */
    closureOf(snapshot, path) {
        const closure = new Set([path]);
        for (const member of closure)
            for (const included of this.#includesOf(snapshot, member))
                closure.add(included);
        return closure;
    }
    hasFailedRead(snapshot, path) {
        return [...this.closureOf(snapshot, path)].some((member) => this.get(snapshot, member) instanceof FailedRead);
    }
    #refusalOf(path, { kind, size = 0 }) {
        if (kind === 'symlink')
            return new Error('it is a symbolic link, and a review reads only ordinary files');
        if (kind === 'submodule')
            return new Error('it is a submodule, and a review reads only ordinary files');
        if (size > limits/* MAX_BYTES */.zx)
            return new Error('it is larger than the limit of 8 MB');
        if (!this.#mayInclude(path))
            return new Error('a review follows an include only to a spec or a Markdown file');
        return undefined;
    }
    #includesOf(snapshot, path) {
        const key = `${snapshot.entries.get(path)?.id ?? ''} ${path}`;
        const known = this.#includes.get(key);
        if (known)
            return known;
        const content = this.get(snapshot, path);
        if (content === undefined || content instanceof Error)
            return [];
        const includes = (0,read/* includedPaths */.zy)(path, content);
        this.#includes.set(key, includes);
        return includes;
    }
    #missing(snapshot, path) {
        const entry = snapshot.entries.get(path);
        return !entry || this.#blobs.has(entry.id) || this.#refusalOf(path, entry) ? [] : [entry];
    }
    async #fetch(entries) {
        if (entries.length === 0)
            return;
        const distinct = new Map(entries.map((entry) => [entry.id, entry]));
        for (const [id, content] of await this.#change.readBlobs([...distinct.values()])) {
            this.#blobs.set(id, content instanceof Error ? new FailedRead(content.message) : content);
        }
    }
}

// EXTERNAL MODULE: ./build/explain/life-cycle.js
var life_cycle = __webpack_require__(2067);
;// CONCATENATED MODULE: ./build/review/life-cycles.js

/** A version that could not be analysed to its end has unknown moves, so nothing is said of it. */
function changedLifeCycles({ before, after, affected, added }, currentPathOf) {
    const earlier = new Map(before.map((analysis) => [currentPathOf(analysis.spec.path), analysis]));
    const changed = after.flatMap(({ spec: { path, declarations }, lifeCycles = [], stopped }) => {
        const was = earlier.get(path);
        if (!affected.has(path) || stopped || was?.stopped || (!was && !added.has(path)))
            return [];
        return declarations.flatMap((of) => {
            if (!of.lifeCycle)
                return [];
            const cycle = lifeCycles.find((it) => it.of === of) ?? { of, moves: [], unreachable: [], deadEnds: [] };
            const old = was?.lifeCycles?.find((it) => it.of.name === of.name);
            const arrows = (0,life_cycle/* comparedArrows */.Gx)(old ? (0,life_cycle/* arrowsOf */.wy)(old) : [], (0,life_cycle/* arrowsOf */.wy)(cycle));
            return arrows.some(({ change }) => change) ? { path, cycle, arrows } : [];
        });
    });
    // Each file that includes a mode has its life cycle too.
    const keyOf = ({ cycle: { of }, arrows }) => JSON.stringify([of.place.path, of.name, arrows.map(({ from, to, change }) => [from, to, change])]);
    return [...new Map(changed.map((it) => [keyOf(it), it])).values()];
}

;// CONCATENATED MODULE: ./build/review/questions.js



/** A question is put to the rule that the change wrote, whichever of the two files reported it. */
function facingAuthor(tracked, lines) {
    const { item } = tracked;
    if (item.kind !== 'question')
        return tracked;
    const [first, second] = item.members.map(({ place }) => 2 * Number(lines.isChanged(place)) + Number(lines.isFileInDiff(place.path)));
    return (first ?? 0) > (second ?? 0) ? { ...tracked, item: turned(item) } : tracked;
}
function turned(question) {
    const { members, differs } = question;
    const [own, other] = members;
    const isApart = own.place.path !== other.place.path;
    return {
        ...question,
        place: own.place,
        members: isApart
            ? [
                { ...other, id: `${other.place.path}#${(0,clauses/* ownId */.ou)(other)}` },
                { ...own, id: (0,clauses/* ownId */.ou)(own) },
            ]
            : [other, own],
        differs: [differs[1], differs[0]],
    };
}
/** For a reader who is at the second member, and is shown next where the first one is. */
function describeToAuthor(question) {
    const [other, own] = question.members;
    const isNamed = !isNameless(other) && other.place.path === own.place.path;
    return (0,checks_items/* describe */.q0)({
        ...question,
        members: [
            { ...other, id: isNamed ? other.id : 'another' },
            { ...own, id: 'This rule' },
        ],
    });
}

;// CONCATENATED MODULE: ./build/review/related.js


/** Nobody reads a longer list, and the author of a pull request decides how many there are. */
const MOST_RULES = 500;
/** The rules that are like those plain rules which the change adds or alters. */
async function relatedRules({ after, neighbours }, comparison) {
    const written = new Set(comparison.revisions.flatMap(writtenIn).map((statement) => identity_nameOf(statement)));
    const specs = [...new Map([...neighbours.read, ...after.map(({ spec }) => spec)].map((it) => [it.path, it])).values()];
    const rules = after.flatMap(({ spec }) => (0,lint_result/* plainRulesIn */.Px)(spec)).filter((rule) => written.has(identity_nameOf(rule)));
    if (rules.length === 0)
        return [];
    const { relationsOf } = await Promise.all(/* import() */[__webpack_require__.e(150), __webpack_require__.e(981)]).then(__webpack_require__.bind(__webpack_require__, 3981));
    const reported = [...comparison.findings, ...comparison.warnings].map(({ item }) => item);
    return relationsOf(rules.slice(0, MOST_RULES), specs, reported);
}
function writtenIn({ after, diff }) {
    return typeof diff === 'string' ? (0,lint_result/* ownRulesOf */.l$)(after) : [...diff.added, ...diff.changed.map((it) => it.after)];
}

;// CONCATENATED MODULE: ./build/review/renames.js

/** As in git. */
const LEAST_SHARED = 0.5;
/** For one line. Boilerplate would else make every deleted file a candidate for every new one. */
const MOST_SOURCES = 20;
/** Adds the files that were moved and edited, where the host's diff is silent. It sees only files that are loaded. */
function withEditedRenames(changes, { judged, base, diffs }, contents) {
    if (!base)
        return changes;
    const linesOf = (snapshot, path) => {
        const content = contents.get(snapshot, path);
        return new Set(content instanceof Uint8Array ? (0,source/* decodeLines */.a9)(content).filter((line) => line.trim() !== '') : []);
    };
    const renames = new Map(changes.renames);
    const taken = new Set(renames.values());
    const paths = [...changes.paths];
    const gone = new Map(paths.filter((it) => !judged.entries.has(it) && !taken.has(it)).map((it) => [it, linesOf(base, it)]));
    if (gone.size === 0)
        return changes;
    const sources = new Map();
    for (const [path, lines] of gone) {
        for (const line of lines) {
            const known = sources.get(line) ?? [];
            if (known.length < MOST_SOURCES)
                sources.set(line, [...known, path]);
        }
    }
    const matches = paths
        .filter((path) => !base.entries.has(path) && !renames.has(path) && !diffs.has(path))
        .flatMap((path) => {
        const lines = [...linesOf(judged, path)];
        const candidates = new Set(lines.flatMap((line) => sources.get(line) ?? []));
        return [...candidates].map((source) => {
            const earlier = gone.get(source) ?? new Set();
            const shared = lines.filter((line) => earlier.has(line)).length / Math.max(lines.length, earlier.size);
            return { path, source, shared };
        });
    });
    for (const { path, source, shared } of matches.sort((a, b) => b.shared - a.shared)) {
        if (shared >= LEAST_SHARED && !renames.has(path) && gone.delete(source))
            renames.set(path, source);
    }
    return { ...changes, renames };
}

;// CONCATENATED MODULE: ./build/review/scope.js




async function scopeOfChange(change, policy) {
    const { judged, head, base } = change;
    const contents = new Contents(change, mayBeIncluded(policy));
    const listed = fileChangesOf(change);
    const selection = await selectSpecs(change, listed, contents, policy);
    const changes = withEditedRenames(listed, change, contents);
    const movedTo = new Map([...changes.renames].map(([to, from]) => [from, to]));
    const basePathOf = (path) => changes.renames.get(path) ?? path;
    const specs = [...selection.affected, ...selection.siblings];
    const covered = new Set(specs.flatMap((path) => [...contents.closureOf(judged, path)]));
    const files = [...covered];
    await contents.load([head, files], ...(base ? [[base, files.map(basePathOf)]] : []));
    const isSpecNow = (path) => judged.entries.has(path) && policy.isSpec(path);
    return {
        ...selection,
        change,
        changes,
        contents,
        specs,
        others: selection_specsIn(judged, policy).filter((path) => !covered.has(path)),
        deleted: [...changes.paths].filter((path) => policy.isSpec(path) && !isSpecNow(movedTo.get(path) ?? path)).sort(),
        unseen: await specsUnseen(change, changes, selection, contents, policy),
        basePathOf,
        currentPathOf: (path) => movedTo.get(path) ?? path,
    };
}
/** Every file that can be in one finding with one of these specs. */
function filesAround(seeds, { specs, contents, change }) {
    return relatedFiles(seeds, specs, (path) => contents.closureOf(change.judged, path));
}
/** The specs of which some version could not be fetched. */
function specsUnfetched({ specs, contents, change, basePathOf }) {
    const { judged, head, base } = change;
    return specs.filter((path) => contents.hasFailedRead(judged, path) ||
        contents.hasFailedRead(head, path) ||
        (base !== undefined && contents.hasFailedRead(base, basePathOf(path))));
}

;// CONCATENATED MODULE: ./build/review/neighbours.js
/** The plain specs that a change leaves alone. Its plain rules are held against them, and they never fail it themselves. */




function neighboursOf(scope, limits) {
    const { affected, others } = scope;
    const isPlain = (spec) => spec !== undefined && (0,lint_result/* plainRulesIn */.Px)(spec).length > 0;
    if (others.length === 0 || !affected.some((path) => isPlain(specAt(path, scope, limits))))
        return { read: [], unread: [] };
    const specs = others.map((path) => specAt(path, scope, limits));
    return { read: specs.filter(isPlain), unread: others.filter((_, index) => !specs[index]) };
}
/** Of a neighbour's analysis, only what it says about a rule in one of these files. */
function partAbout(paths, { spec, warnings }) {
    const isAbout = (warning) => (0,checks_items/* membersOf */.lS)(warning).some(({ place }) => paths.has(place.path));
    return { spec, findings: [], warnings: warnings.filter(isAbout) };
}
function specAt(path, { contents, change }, limits) {
    const content = contents.get(change.judged, path);
    if (!(content instanceof Uint8Array))
        return undefined;
    try {
        const options = { readFile: contents.readerOf(change.judged), checkpoint: (0,deadline/* startDeadline */.db)(limits) };
        const reading = (0,read/* readSpec */.Ot)(path, content, options);
        return reading.ok ? reading.spec : undefined;
    }
    catch (error) {
        if (error instanceof deadline/* OutOfTime */.fg)
            return undefined;
        throw error;
    }
}

;// CONCATENATED MODULE: ./build/review/versions.js




function lintVersions(scope, limits) {
    const { change, contents, specs, affected, deleted, basePathOf } = scope;
    const { judged, base } = change;
    const isInBase = (path) => base?.entries.has(basePathOf(path)) ?? false;
    const neighbours = neighboursOf(scope, limits);
    const beside = new Set(neighbours.read.map(({ path }) => path));
    const inScope = new Set([...specs, ...specs.map(basePathOf), ...deleted]);
    const analysesOf = (linted) => (0,lint_result/* analysesIn */.M1)(linted).map((analysis) => (beside.has(analysis.spec.path) ? partAbout(inScope, analysis) : analysis));
    const linted = (0,lint/* lintFiles */.ji)([...specs, ...beside].sort(), contents.readerOf(judged), limits);
    const current = analysesOf(linted);
    // The base's neighbours serve only to tell an old question from a new one.
    const isAsked = current.some(({ warnings }) => warnings.some((warning) => isAcross(warning, beside)));
    const after = current.filter(({ spec }) => isAsked || !beside.has(spec.path));
    const basePaths = [...specs, ...(isAsked ? beside : [])].filter(isInBase).map(basePathOf);
    const earlier = base ? (0,lint/* lintFiles */.ji)([...basePaths, ...deleted].sort(), contents.readerOf(base), limits) : [];
    const comparable = new Set([...after.map(({ spec }) => basePathOf(spec.path)), ...deleted]);
    return {
        results: linted.filter(({ path }) => !beside.has(path)),
        after,
        before: analysesOf(earlier).filter(({ spec }) => comparable.has(spec.path)),
        affected: new Set(affected),
        added: new Set(specs.filter((path) => !isInBase(path))),
        neighbours,
    };
}
function isAcross(warning, beside) {
    return (0,checks_items/* membersOf */.lS)(warning).some(({ place }) => beside.has(place.path));
}

;// CONCATENATED MODULE: ./build/review/review.js












const NOTHING_TO_COMPARE = { loosenings: [], guarantees: [], revisions: [], lifeCycles: [] };
async function reviewChange(change, policy, limits = {}) {
    const scope = await scopeOfChange(change, policy);
    const versions = lintVersions(scope, limits);
    const comparison = compare(versions, scope.currentPathOf, limits);
    const lines = new LineMap(change, scope.changes, scope.contents);
    const unchecked = versions.results.filter((result) => !isComplete(result)).map(({ path }) => path);
    const unsure = filesAround(unchecked, scope);
    const results = versions.results.filter((result) => versions.affected.has(result.path) || !isComplete(result));
    return {
        ...comparison,
        fixed: comparison.fixed.filter(({ spec }) => !unsure.has(scope.currentPathOf(spec.path))),
        loosenings: [...specsLost(scope, comparison), ...comparison.loosenings],
        warnings: comparison.warnings.map((warning) => facingAuthor(warning, lines)),
        related: change.base ? await relatedRules(versions, comparison) : [],
        lifeCycles: changedLifeCycles(versions, scope.currentPathOf),
        ...(!change.base && NOTHING_TO_COMPARE),
        change,
        policy,
        contents: scope.contents,
        lines,
        results,
        earlier: versions.before.map(({ spec }) => spec),
        siblings: versions.results.length - results.length,
        neighbours: versions.neighbours,
        unsure,
        unfetched: filesAround(specsUnfetched(scope), scope),
        unseen: scope.unseen,
    };
}
/** The result of every spec in the judged commit, whether the change affects it or not. Throws if a read fails. */
async function lintEverySpec(review, limits) {
    const { change, policy, contents, results } = review;
    const specs = specsIn(change.judged, policy);
    await contents.load([change.judged, specs]);
    const unread = specs.find((path) => contents.hasFailedRead(change.judged, path));
    if (unread !== undefined)
        throw new Error(`${unread} could not be fetched.`);
    return results.length === specs.length ? results : lintFiles(specs, contents.readerOf(change.judged), limits);
}
function isComplete(result) {
    return result.kind === 'analysed' && !result.analysis.stopped;
}
/** False when the change has nothing to do with any spec. */
function concernsSpecs({ results, loosenings, unseen }) {
    return results.length > 0 || loosenings.length > 0 || unseen.length > 0;
}
/** Whether some affected rule rests on inferred names, so that a clash can have been missed. */
function readsPlainEnglish({ results }) {
    return (0,lint_result/* analysesIn */.M1)(results).some(({ spec }) => !(0,lint_result/* isExact */.u0)(spec));
}

;// CONCATENATED MODULE: ./build/review/verdict.js




function verdict_blocks({ item, isNew }, { failOn, onlyNew }) {
    return failOn !== 'none' && failOn.has(item.kind) && (isNew || !onlyNew);
}
function verdictOf(review) {
    const { results, findings, policy } = review;
    const lintExitCode = results.some((result) => (0,lint_result/* exitCodeOf */.FO)(result) === 2) ? 2 : findings.length > 0 ? 1 : 0;
    const items = reportedIn(review);
    const blocking = items.filter((it) => verdict_blocks(it, policy));
    const raised = items.filter(({ item, isNew }) => isNew && (0,checks_items/* isDisagreement */.ff)(item));
    const found = tallyOf(blocking.length > 0 ? blocking : raised);
    const unchecked = results.filter((result) => !isComplete(result)).length;
    if (unchecked > 0) {
        const isPartial = results.every(({ kind }) => kind === 'analysed');
        const title = `Could not check ${(0,common_text/* counted */.hS)(unchecked, 'spec')}${isPartial ? ' in full' : ''}`;
        return { ...failure(policy, found ? `${title}, and found ${found}` : title), lintExitCode };
    }
    if (blocking.length > 0) {
        return { state: 'blocked', passes: false, conclusion: 'failure', lintExitCode, title: `${found} to settle` };
    }
    const pass = { passes: true, conclusion: findings.length > 0 ? 'neutral' : 'success', lintExitCode };
    if (found)
        return { ...pass, state: 'asked', title: `${found}, not blocking` };
    return { ...pass, state: findings.length > 0 ? 'tolerated' : 'clean', title: quietTitleOf(review) };
}
/** A head that passes alone may still clash with the base branch. One that cannot be merged needs no stopping. */
function landingVerdictOf(review) {
    const verdict = verdictOf(review);
    const isUnchecked = verdict.passes && review.unseen.length > 0 && review.change.unmerged?.reason === 'late';
    return isUnchecked ? failure(review.policy, 'Could not check the merge with the base branch') : verdict;
}
/** What a policy can select: the findings, and of the warnings only the questions. */
function reportedIn({ findings, warnings }) {
    return [...findings, ...warnings.filter(({ item }) => (0,checks_items/* isDisagreement */.ff)(item))];
}
/** For a change with nothing to answer. It claims no more than was shown. */
function quietTitleOf(review) {
    if (!concernsSpecs(review))
        return review.change.everySpec ? 'No spec found' : 'No spec changed';
    const hasOldClash = reportedIn(review).some(({ item }) => (0,checks_items/* isDisagreement */.ff)(item));
    if (readsPlainEnglish(review))
        return hasOldClash ? 'No new clash found' : 'No clash found';
    if (hasOldClash)
        return 'No new conflicts';
    return review.findings.length > 0 ? 'No conflicts, and nothing blocks' : 'No conflicts or other findings';
}
/** The verdict when there is no review at all, because the change itself could not be read. */
function failure(policy, title = 'Could not check the requirements') {
    const passes = policy.failOn === 'none';
    return { state: 'unchecked', passes, conclusion: passes ? 'neutral' : 'failure', lintExitCode: 2, title };
}
/** Whether `only-new` would have let the change through. */
function failsOnlyOnOldFindings(review) {
    const blocking = reportedIn(review).filter((it) => verdict_blocks(it, review.policy));
    return blocking.length > 0 && blocking.every(({ isNew }) => !isNew) && review.results.every(isComplete);
}
function countConflicts(findings) {
    return findings.filter(({ item }) => item.kind === 'conflict').length;
}
function tallyOf(items) {
    const conflicts = countConflicts(items);
    const questions = items.filter(({ item }) => (0,checks_items/* isDisagreement */.ff)(item)).length - conflicts;
    const counts = [
        [conflicts, 'conflict'],
        [items.length - conflicts - questions, conflicts > 0 ? 'other finding' : 'finding'],
        [questions, 'question'],
    ];
    return (0,common_text/* listText */.so)(counts.filter(([count]) => count > 0).map(([count, noun]) => (0,common_text/* counted */.hS)(count, noun)), 'and');
}

;// CONCATENATED MODULE: ./build/review/notes.js







const MOST_POINTERS = 3;
const MISTAKE_PREFIX = 'm.';
function findingKeyOf(noteKey) {
    return noteKey.replace(/:.*/, '');
}
function isMistakeKey(key) {
    return key.startsWith(MISTAKE_PREFIX);
}
function conflictOf(disagreement) {
    return disagreement.kind === 'conflict' ? disagreement : disagreement.conflict;
}
/** Files that include one bad file all report its mistakes, which are listed once here. */
function mistakesOf({ results }) {
    const all = results.flatMap((result) => (result.kind === 'unreadable' ? result.mistakes : []));
    return [...new Map(all.map((it) => [JSON.stringify([it.path, it.line, it.column, it.message]), it])).values()];
}
function placeOf({ path, line }) {
    return { path, line, endLine: line };
}
/** What the author has to answer: a new conflict or question, or something that blocks and that the change touches. */
function needsAnswer(tracked, { lines, policy }) {
    const { item, isNew } = tracked;
    if (isNew && isDisagreement(item))
        return true;
    return blocks(tracked, policy) && (isNew || [item, ...membersOf(item)].some(({ place }) => lines.isChanged(place)));
}
/** Everything worth saying on the diff, the most important first. */
function notesOf(review) {
    const { lines } = review;
    const findings = review.findings.filter((tracked) => needsAnswer(tracked, review));
    const conflicts = findings.flatMap(({ item, ...tracked }) => item.kind === 'conflict' ? disagreementNotes({ ...tracked, item }, lines) : []);
    const guarantees = findings.flatMap(({ item, ...tracked }) => item.kind === 'guarantee' ? guaranteeNotes({ ...tracked, item }, review) : []);
    const others = findings.flatMap(({ item, key }) => {
        const anchor = item.kind !== 'conflict' && item.kind !== 'guarantee' && lines.anchorOf(item.place);
        return anchor ? [{ kind: 'finding', key, finding: item, spot: { path: anchor.path, lines: anchor } }] : [];
    });
    const questions = review.warnings
        .filter((tracked) => needsAnswer(tracked, review))
        .flatMap(({ item, ...tracked }) => {
        if (item.kind === 'question')
            return questionNotes(item, tracked.key, lines);
        return item.kind === 'exception' ? disagreementNotes({ ...tracked, item }, lines) : [];
    });
    return [
        ...conflicts.filter(({ kind }) => kind === 'explanation'),
        ...mistakesOf(review).flatMap((mistake) => mistakeNotes(mistake, lines)),
        ...guarantees,
        ...conflicts.filter(({ kind }) => kind === 'pointer'),
        ...others,
        ...questions,
    ];
}
function disagreementNotes(tracked, lines) {
    const { item: disagreement, key } = tracked;
    const shown = conflictOf(disagreement).members.filter(({ place }) => lines.anchorOf(place));
    const changed = shown.filter(({ place }) => lines.isChanged(place));
    const explainedAt = changed.at(-1) ?? shown.at(-1);
    if (!explainedAt) {
        const spot = causeOf(tracked, lines);
        return spot ? [{ kind: 'explanation', key, disagreement, spot }] : [];
    }
    const pointers = [...new Set([...changed, ...shown])]
        .filter((member) => member !== explainedAt)
        .slice(0, MOST_POINTERS)
        .map((member) => {
        const spot = spotOf(member, disagreement, lines);
        return { kind: 'pointer', key: `${key}:${digestOf(nameOf(member))}`, disagreement, explainedAt, spot };
    });
    return [
        { kind: 'explanation', key, disagreement, spot: spotOf(explainedAt, disagreement, lines) },
        // A question blocks nothing, so a second thread has to earn its place with a suggestion.
        ...pointers.filter(({ spot }) => disagreement.kind === 'conflict' || spot.suggestion),
    ];
}
function questionNotes(question, key, lines) {
    const [, member] = question.members;
    const { path } = member.place;
    const spot = { path, member, lines: lines.anchorOf(member.place) };
    return lines.isFileInDiff(path) ? [{ kind: 'question', key, question, spot }] : [];
}
function spotOf(member, disagreement, lines) {
    const { path } = member.place;
    const repair = repairFor(member, disagreement);
    // Its words must parse on the author's branch too, and not only once that is merged.
    const fits = repair?.kind !== 'strengthen' || [...namesIn(repair.added)].every((of) => lines.headDeclares(of));
    const suggestion = repair && fits ? suggestionOf(path, repair.edit, lines) : undefined;
    return { path, member, lines: lines.anchorOf(member.place), suggestion: suggestion && { ...suggestion, repair } };
}
/** An exception is settled by narrowing the rule that it is an exception to, and never by a deletion. */
function repairFor(member, disagreement) {
    const own = optionsOf(conflictOf(disagreement)).filter((repair) => repair.kind !== 'assume' && isSame(repair.member, member));
    if (disagreement.kind === 'conflict')
        return own[0];
    return isSame(member, disagreement.rule) ? own.find(({ kind }) => kind !== 'drop') : undefined;
}
/** For a clash with no line in the diff: the changed line that it rests on, or else a changed file. */
function causeOf({ item, spec }, lines) {
    const { members } = conflictOf(item);
    const names = namesOf(members);
    const causes = [
        ...names,
        ...names.flatMap(({ type }) => (type.kind === 'enum' ? [type.enumeration] : [])),
        ...spec.assumptions.filter((assumption) => namesOf([assumption]).some((name) => names.includes(name))),
    ];
    const cause = causes.find(({ place }) => lines.isChanged(place));
    if (cause)
        return { path: cause.place.path, lines: lines.anchorOf(cause.place) };
    const path = [...members.map(({ place }) => place.path), ...spec.files.keys()].find((it) => lines.isFileInDiff(it));
    return path === undefined ? undefined : { path };
}
/** A guarantee that held before is raised where it was broken, and any other on its own line. */
function guaranteeNotes({ item: finding, key, spec }, { guarantees, lines }) {
    const { causes } = guarantees.find(({ now }) => now === finding) ?? {};
    const own = lines.anchorOf(finding.place);
    if (!causes)
        return own ? [{ kind: 'finding', key, finding, spot: { path: own.path, lines: own } }] : [];
    for (const cause of causes) {
        const anchor = cause.now ? lines.anchorOf(cause.now.place) : lines.anchorOfRemoved(cause.path, cause.was.place);
        if (anchor)
            return [{ kind: 'broken', key, finding, cause, spot: { path: anchor.path, lines: anchor } }];
    }
    const path = own?.path ?? [...spec.files.keys()].find((it) => lines.isFileInDiff(it));
    return path === undefined ? [] : [{ kind: 'broken', key, finding, cause: causes[0], spot: { path, lines: own } }];
}
function mistakeNotes(mistake, lines) {
    const { path, line, column, fix } = mistake;
    const anchor = lines.anchorOf(placeOf(mistake));
    if (!anchor)
        return [];
    const key = MISTAKE_PREFIX + digestOf(path, fold(lines.judgedLine(path, line)), String(column));
    return [
        { kind: 'mistake', key, mistake, spot: { path, lines: anchor, suggestion: fix && suggestionOf(path, fix, lines) } },
    ];
}

// EXTERNAL MODULE: ./build/analysis/evidence/decisions.js
var decisions = __webpack_require__(9244);
// EXTERNAL MODULE: ./build/checks/conflict/words.js
var words = __webpack_require__(1078);
// EXTERNAL MODULE: ./build/explain/sentences.js
var sentences = __webpack_require__(2101);
// EXTERNAL MODULE: ./build/model/phrasing.js
var phrasing = __webpack_require__(6678);
;// CONCATENATED MODULE: ./build/review/outline.js

















const MOST_IDS = 12;
const LIMITS_OF_PLAIN_ENGLISH = 'That is no proof: in plain English, rules are compared by their words, numbers and opposites, so a clash that takes knowledge of the product is missed.';
/** The sections that have something to say, in the order in which a reviewer needs them. */
function outlineOf(review) {
    const { fixed, loosenings, revisions, results, change, policy } = review;
    const analyses = (0,lint_result/* analysesIn */.M1)(results);
    const mistakes = mistakesOf(review).map((mistake) => ({ at: placeOf(mistake), words: () => mistake.message }));
    const reported = new Set(reportedIn(review));
    const findings = review.findings.filter(({ isNew }) => isNew);
    const warnings = review.warnings.filter(({ isNew }) => isNew);
    const questions = warnings.filter((it) => reported.has(it));
    const outdated = new Set(warnings.filter(({ item }) => change.base && item.kind === 'evidence' && item.status === 'stale'));
    const old = [...review.findings, ...review.warnings].filter(({ isNew }) => !isNew);
    const oldBlockers = new Set(old.filter((it) => reported.has(it) && verdict_blocks(it, policy)));
    const harmless = old.filter((it) => !oldBlockers.has(it));
    const sections = [
        { title: 'Could not check', points: [...mistakes, ...analyses.flatMap(stopPoints), ...unseenPoints(review)] },
        { title: 'Decide these first', points: decisionPoints([...findings, ...oldBlockers]) },
        { title: change.base ? 'New' : 'Findings', points: findings.map(pointOf) },
        { title: 'Questions', points: questionPoints(questions) },
        { title: 'Already there', points: [...oldBlockers].map(pointOf) },
        {
            title: 'Fixed',
            points: fixed.map(({ item }) => ({ at: item.place.path, words: () => (0,checks_items/* describe */.q0)(item) })),
            tone: 'past',
        },
        {
            title: 'Guarantees',
            points: review.guarantees.map((it) => ({ at: it.now.place, words: () => describeGuaranteeChange(it) })),
        },
        { title: 'Needs confirming again', points: [...outdated].map(pointOf) },
        { title: 'Loosens the check', points: distinct(loosenings.map(looseningPoint)) },
        { title: 'Changes in behaviour', points: revisions.flatMap(behaviourPoints) },
        { title: 'Warnings', points: warnings.filter((it) => !reported.has(it) && !outdated.has(it)).map(pointOf) },
        {
            title: 'Related rules, which may be worth a look',
            points: review.related.map(relationPoint),
            tone: 'background',
        },
        { title: oldTitleOf(harmless, review), points: harmless.map(pointOf), tone: 'old' },
        {
            title: 'What was read',
            points: [...readingPoints(analyses), ...review.neighbours.unread.map(unreadPoint)],
            tone: 'background',
        },
    ];
    return sections.filter(({ points }) => points.length > 0);
}
/** What the verdict means for the merge. `setting` spells an input or option as the reader would write it. */
function consequenceOf(review, { state, passes }, setting) {
    const { failOn } = review.policy;
    if (state === 'clean' || state === 'tolerated') {
        const isLetThrough = review.findings.some(({ isNew }) => isNew);
        const sentences = [
            readsPlainEnglish(review) && LIMITS_OF_PLAIN_ENGLISH,
            isLetThrough && `What is listed here does not block, because of ${setting('fail-on')}.`,
        ];
        return sentences.filter(Boolean).join(' ') || undefined;
    }
    if (failOn === 'none')
        return `This is advice only, because of ${setting('fail-on', 'none')}.`;
    if (state === 'unchecked')
        return 'What could not be checked may hide a conflict, so the check fails.';
    if (passes) {
        const hasConflict = review.findings.some(({ item, isNew }) => isNew && item.kind === 'conflict');
        return hasConflict
            ? `The check passes, because ${setting('fail-on')} lets conflicts through.`
            : 'The check passes. These rules may disagree, and it takes a person to tell.';
    }
    if (!failsOnlyOnOldFindings(review))
        return 'The check fails until that is done.';
    return `The check fails only on findings that were already there. With ${setting('only-new', 'true')}, it would pass.`;
}
/** How much was looked at, so that a pass over nothing cannot be mistaken for a pass. */
function coverageOf({ results, siblings, neighbours, change }) {
    const specs = (0,lint_result/* analysesIn */.M1)(results).map(({ spec }) => spec);
    const searched = siblings + neighbours.read.length;
    const own = specs.flatMap(lint_result/* ownRulesOf */.l$);
    const unread = specs.flatMap(({ remarks, path }) => remarks.filter((it) => it.kind === 'unread' && it.place.path === path));
    const merged = change.judged.commit === change.head.commit ? '' : ', as merged with the base branch';
    return [
        `Read ${(0,common_text/* counted */.hS)(own.length, 'requirement')} in ${(0,common_text/* counted */.hS)(specs.length, 'spec')} at ${change.head.commit.slice(0, 7)}${merged}.`,
        ...(unread.length > 0 ? [`Could not read ${(0,common_text/* counted */.hS)(unread.length, 'other sentence')}.`] : []),
        ...(searched > 0 ? [`Also searched ${(0,common_text/* counted */.hS)(searched, 'other spec')} for a clash.`] : []),
        ...(neighbours.unread.length > 0
            ? [`Left out ${(0,common_text/* counted */.hS)(neighbours.unread.length, 'unchanged spec')} that could not be read.`]
            : []),
    ].join(' ');
}
function pointOf({ item, spec }) {
    if (item.kind === 'question')
        return { at: item.place, words: () => describeToAuthor(item), related: [item.members[0]] };
    return {
        at: item.place,
        words: () => (0,checks_items/* describe */.q0)(item),
        ...((0,checks_items/* isDisagreement */.ff)(item) && { about: { disagreement: item, spec } }),
    };
}
/** As in its thread, a rule has one question in words, and the other rules that it may disagree with are listed. */
function questionPoints(questions) {
    const byRule = new Map();
    for (const tracked of questions) {
        const rule = tracked.item.kind === 'question' ? (0,merge/* whereaboutsOf */.LQ)(tracked.item.members[1]) : tracked;
        const [first, point] = [byRule.get(rule), pointOf(tracked)];
        byRule.set(rule, first ? { ...first, related: [...(first.related ?? []), ...(point.related ?? [])] } : point);
    }
    return [...byRule.values()];
}
function relationPoint({ rule, related }) {
    return { at: rule.place, words: () => (0,context/* inContext */.V)(rule), related };
}
function oldTitleOf(old, review) {
    const findings = new Set(review.findings);
    const count = old.filter((it) => findings.has(it)).length;
    const parts = [count > 0 && (0,common_text/* counted */.hS)(count, 'finding'), old.length > count && (0,common_text/* counted */.hS)(old.length - count, 'warning')];
    return `${parts.filter(Boolean).join(' and ')} ${old.length === 1 ? 'was' : 'were'} already there`;
}
function decisionPoints(findings) {
    const conflicts = findings.flatMap(({ item }) => (item.kind === 'conflict' ? item : []));
    return (0,decisions/* decisionsOf */.b)(conflicts).map((decision) => ({
        at: decision.requirements[0].place,
        words: () => (0,words/* describeDecision */.K5)(decision, conflicts.length),
    }));
}
/** For one spec with declarations, `coverageOf` says it all. */
function readingPoints(analyses) {
    if (analyses.length === 1 && analyses.every(({ spec }) => (0,lint_result/* isExact */.u0)(spec)))
        return [];
    return analyses.map((analysis) => ({ at: analysis.spec.path, words: () => (0,sentences/* describeReading */.YB)(analysis) }));
}
function unreadPoint(path) {
    return { at: path, words: () => 'This unchanged spec could not be read, so the change was not held against it.' };
}
function stopPoints(analysis) {
    const words = (0,sentences/* describeStop */.Cw)(analysis);
    return words === undefined ? [] : [{ at: analysis.spec.path, words: () => words }];
}
function unseenPoints({ unseen, change }) {
    const why = change.unmerged?.reason === 'late'
        ? 'GitHub has not made its test merge yet. Run the job again.'
        : 'the pull request cannot be merged as it stands.';
    const words = `What the base branch has changed here was not checked against this pull request, because ${why}`;
    return unseen.map((path) => ({ at: path, words: () => words }));
}
/** What an included file loosens is seen once through each file that includes it. */
function distinct(points) {
    return [
        ...new Map(points.map((point) => [JSON.stringify(point.at) + point.words().replace(/^\S+#/, ''), point])).values(),
    ];
}
function looseningPoint(loosening) {
    const point = (at, words) => ({ at, words: () => words });
    switch (loosening.kind) {
        case 'deleted':
            return point(loosening.path, 'This spec is deleted, so its requirements are no longer checked.');
        case 'moved-out':
            return point(loosening.path, `This spec is renamed to ${loosening.to}, where it is no longer checked.`);
        case 'undeclared':
            return point(loosening.path, 'This spec no longer declares its names, so only the plainest conflicts are found.');
        case 'include-removed':
            return point(loosening.path, `This spec no longer includes ${loosening.included}.`);
        case 'assumption': {
            const { assumption, earlier } = loosening;
            const what = earlier ? 'a changed assumption' : 'a new assumption';
            return point(assumption.place, `${assumption.id} is ${what}. What it rules out is not checked: ${assumption.sentence}`);
        }
        case 'narrowed': {
            const { declaration, earlier } = loosening;
            const words = `Fewer values of ${(0,phrasing/* nameText */.fh)(declaration)} are checked: ${valuesOf(declaration)}, not ${valuesOf(earlier)}.`;
            return point(declaration.place, words);
        }
        case 'now-output': {
            const { place, name } = loosening.declaration;
            return point(place, `${name} is now an output, so the system may choose it to avoid a clash.`);
        }
        case 'unread':
            return point(loosening.place, `This is no longer read as a requirement: ${loosening.sentence}`);
        default:
            return point(loosening.at, describeEvidenceLoosening(loosening));
    }
}
function valuesOf({ type }) {
    if (type.kind === 'bool')
        return 'true and false';
    return type.kind === 'int' ? `${type.min} to ${type.max}` : (0,common_text/* listText */.so)(type.enumeration.variants, 'and');
}
function behaviourPoints({ after: { path }, diff, regrouping }) {
    const say = (words) => [{ at: path, words: () => words }];
    if (diff === 'added')
        return say('This spec is new.');
    if (diff === 'out-of-time')
        return say('The time limit was reached before the two versions were compared.');
    if (diff === 'no-earlier-version')
        return say('The earlier version could not be read, so every finding counts as new.');
    const moves = regrouping && `Lines move between ${(0,common_text/* listText */.so)([...regrouping.traders], 'and')}.`;
    const edits = editsText(diff);
    const outcome = diff.equivalent ? 'The behaviour is the same.' : edits === '' && 'The behaviour differs.';
    return [
        ...say([moves, edits, outcome].filter(Boolean).join(' ')),
        ...diff.nowForbidden
            .filter(isTelling)
            .map((change) => ({ at: path, words: () => (0,sentences/* describeChange */.uQ)(change, 'forbidden') })),
        ...diff.nowAllowed
            .filter(isTelling)
            .map((change) => ({ at: path, words: () => (0,sentences/* describeChange */.uQ)(change, 'allowed') })),
    ];
}
/** For a plain rule, the scenario would only say its sentence again, backwards. */
function isTelling({ by }) {
    return !('sentence' in by ? (0,expression/* namesOf */.eZ)([by]) : [by]).some(expression/* isInferred */.UE);
}
function editsText({ added, removed, changed, reworded }) {
    const edits = [
        ['Adds', added],
        ['Removes', removed],
        ['Changes the meaning of', changed.map(({ after }) => after)],
        ['Rewords', reworded.map(({ after }) => after)],
    ];
    return edits
        .filter(([, statements]) => statements.length > 0)
        .map(([verb, statements]) => {
        const ids = statements.map(({ id }) => id);
        const isListed = ids.length <= MOST_IDS && !statements.some(isNameless);
        return `${verb} ${isListed ? (0,common_text/* listText */.so)(ids, 'and') : (0,common_text/* counted */.hS)(ids.length, 'rule')}.`;
    })
        .join(' ');
}

// EXTERNAL MODULE: ./build/review/policy.js
var policy = __webpack_require__(7635);
// EXTERNAL MODULE: ./build/explain/json.js
var json = __webpack_require__(5412);
;// CONCATENATED MODULE: ./build/review/report.js



/** The review as JSON. `files` is what `lint --json` gives for each, and lines are those of the judged commit. */
function reportOf(review, verdict) {
    const { change, policy, findings, fixed, results } = review;
    const judgedJson = (it) => ({ ...trackedJson(it), new: it.isNew, blocks: verdict_blocks(it, policy) });
    return {
        ...verdictJson(verdict),
        commits: { head: change.head.commit, base: change.base?.commit ?? null, judged: change.judged.commit },
        findings: findings.map(judgedJson),
        questions: review.warnings.filter(({ item }) => (0,checks_items/* isDisagreement */.ff)(item)).map(judgedJson),
        fixed: fixed.map(trackedJson),
        files: results.map(json/* fileJson */.Hl),
    };
}
function failureReport(verdict, error) {
    return { ...verdictJson(verdict), error, findings: [], questions: [], fixed: [], files: [] };
}
function verdictJson({ lintExitCode, passes, conclusion, title }) {
    return { ok: lintExitCode === 0, passes, conclusion, title };
}
function trackedJson({ item }) {
    const { path, line } = item.place;
    return { kind: item.kind, path, line, ids: (0,checks_items/* membersOf */.lS)(item).map(({ id }) => id), text: (0,checks_items/* describe */.q0)(item) };
}

// EXTERNAL MODULE: ./build/cli/command.js
var command = __webpack_require__(3192);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
;// CONCATENATED MODULE: ./build/cli/git.js
/** Reads a change from the local repository's objects. It never touches the working tree, the index or a ref. */


const LARGEST_OUTPUT = 1024 * 1024 * 1024;
function readLocalChange(baseRef) {
    const head = commitOf('HEAD');
    const base = commitOf(baseRef);
    const mergeBase = answerOf('merge-base', base, head);
    if (mergeBase === undefined) {
        throw new Error(`HEAD and "${baseRef}" have no common history. If the clone is shallow, fetch more of it.`);
    }
    const merged = mergeBase === base ? head : answerOf('merge-tree', '--write-tree', base, head);
    const change = {
        head: snapshotOf(head),
        judged: snapshotOf(merged ?? head),
        base: snapshotOf(merged === undefined ? mergeBase : base),
        everySpec: false,
        diffs: renamesOf(mergeBase, head),
        readBlobs: (entries) => Promise.resolve(blobsOf(entries)),
    };
    return { change, isUnmergeable: merged === undefined };
}
function git(args, statuses = [0], input = '') {
    const { error, status, stdout, stderr } = (0,external_node_child_process_.spawnSync)('git', args, { input, maxBuffer: LARGEST_OUTPUT });
    if (error)
        throw new Error(`git could not be run: ${error.message}`);
    if (status !== null && statuses.includes(status))
        return { status, stdout };
    const isTooOld = args[0] === 'merge-tree' && status === 129;
    const [reason = ''] = stderr.toString().split('\n');
    throw new Error(isTooOld ? 'Merging without a checkout needs git 2.38 or later.' : `git ${args[0] ?? ''}: ${reason}`);
}
/** The first line of a command that exits with 1 to say that there is no answer. */
function answerOf(...args) {
    const { status, stdout } = git(args, [0, 1]);
    return status === 0 ? stdout.toString().split('\n')[0] : undefined;
}
function commitOf(ref) {
    const commit = answerOf('rev-parse', '--quiet', '--verify', '--end-of-options', `${ref}^{commit}`);
    if (commit === undefined)
        throw new Error(`"${ref}" is not a commit of this repository.`);
    return commit;
}
function snapshotOf(commit) {
    const listing = git(['ls-tree', '-r', '-z', '--long', '--full-tree', commit]).stdout.toString();
    const entries = new Map();
    for (const [, mode = '', id = '', size, path = ''] of listing.matchAll(/(\d+) \w+ (\w+) +(\S+)\t([^\0]*)\0/g)) {
        entries.set(path, { kind: entryKindOf(mode), id, size: size === '-' ? undefined : Number(size) });
    }
    return { commit, entries };
}
/** One process for them all. Each blob comes as a line with its size, its bytes, and a line feed. */
function blobsOf(entries) {
    const { stdout } = git(['cat-file', '--batch'], [0], entries.map(({ id }) => `${id}\n`).join(''));
    const blobs = new Map();
    let start = 0;
    for (const { id } of entries) {
        const end = stdout.indexOf('\n', start);
        const [, , size] = stdout.toString('latin1', start, end).split(' ');
        start = end + 1;
        blobs.set(id, size ? stdout.subarray(start, start + Number(size)) : new Error('git does not have its content'));
        if (size)
            start += Number(size) + 1;
    }
    return blobs;
}
function renamesOf(from, to) {
    const listing = git(['diff-tree', '-r', '-z', '-M', '--diff-filter=R', '--name-status', from, to]).stdout.toString();
    const renames = [...listing.matchAll(/R\d+\0([^\0]*)\0([^\0]*)\0/g)];
    return new Map(renames.map(([, previousPath, path = '']) => [path, { previousPath, patch: undefined }]));
}

// EXTERNAL MODULE: ./build/cli/limits.js
var cli_limits = __webpack_require__(2937);
// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(8288);
;// CONCATENATED MODULE: ./build/cli/commands/review.js













const MOST_POINTS_IN_FULL = 25;
const review_command = {
    synopsis: '--base REF [--paths GLOBS] [--fail-on KINDS] [--only-new] [--time-limit SECONDS] [--json]',
    description: 'Reviews the commit HEAD as it would land on REF, as the action reviews a pull request. It reads commits only, and leaves the working tree alone.',
    operands: { min: 0, max: 0 },
    flags: {
        base: { value: 'REF', help: 'the branch or commit to merge into' },
        paths: { value: 'GLOBS', help: `the specs, from the top of the repository (default ${policy/* DEFAULT_PATHS */.nd})` },
        'fail-on': { value: 'KINDS', help: 'all (the default), none, or kinds of finding such as conflicts,gaps' },
        'only-new': { help: 'findings that REF already has do not fail the review' },
        ...cli_limits/* TIME_LIMIT_FLAG */.T,
    },
    async run(invocation) {
        const base = invocation.valueOf('base');
        if (base === undefined)
            throw new command/* UsageError */.eb('--base is required');
        const [policy, limits] = [policyOf(invocation), (0,cli_limits/* limitsOf */.Af)(invocation)];
        const { change, isUnmergeable } = readLocalChange(base);
        const review = await reviewChange(change, policy, limits);
        const verdict = verdictOf(review);
        const caveats = [
            isUnmergeable && `HEAD does not merge cleanly into ${base}, so it was judged alone.`,
            change.judged.commit !== change.head.commit && 'Line numbers in brackets are those of the merged files.',
        ].filter((caveat) => caveat !== false);
        if (invocation.json)
            (0,output/* printJson */.Q2)(reportOf(review, verdict));
        else
            (0,output/* printLines */.tj)([...linesOf(review, verdict), ...caveats.map(terminal/* plain */.pj)]);
        return verdict.passes ? 0 : verdict.lintExitCode === 2 ? 2 : 1;
    },
};
function policyOf({ has, valueOf }) {
    const read = (flag, fallback, parse) => {
        try {
            return parse(valueOf(flag) ?? fallback);
        }
        catch (error) {
            throw error instanceof policy/* BadSetting */.SW ? new command/* UsageError */.eb(`--${flag} ${error.message}`) : error;
        }
    };
    return {
        isSpec: read('paths', policy/* DEFAULT_PATHS */.nd, policy/* parsePaths */.Iz),
        failOn: read('fail-on', 'all', policy/* parseFailOn */.XV),
        onlyNew: has('only-new'),
    };
}
function linesOf(review, verdict) {
    const palette = (0,output/* paletteFor */.DO)(process.stdout);
    const where = (at) => {
        if (typeof at === 'string')
            return at;
        const { path, line, side } = review.lines.locate(at);
        return `${path}:${line}${SIDE_NAMES[side]}`;
    };
    const ruleLine = (rule) => (0,terminal/* plain */.pj)(`  ${where(rule.place)}: ${(0,context/* inContext */.V)(rule)}`);
    const pointLines = ({ at, words, about, related = [] }, index) => {
        const details = about && index < MOST_POINTS_IN_FULL ? (0,terminal/* conflictLines */._p)(conflictOf(about.disagreement), about.spec, palette) : [];
        return [(0,terminal/* plain */.pj)(`${where(at)}: ${words()}`), ...details, ...related.map(ruleLine)].map((line) => `  ${line}`);
    };
    const sectionLines = ({ title, points, tone }) => tone === 'old' ? [`${title}.`, ''] : [palette.bold(`${title}:`), ...points.flatMap(pointLines), ''];
    const setting = (flag, value) => (value === 'none' ? `--${flag} none` : `--${flag}`);
    const colour = { success: palette.green, neutral: palette.yellow, failure: palette.red }[verdict.conclusion];
    return [
        ...outlineOf(review).flatMap(sectionLines),
        [colour(`${verdict.title}.`), consequenceOf(review, verdict, setting)].filter(Boolean).join(' '),
        ...(concernsSpecs(review) ? [coverageOf(review)] : []),
    ];
}


/***/ }),

/***/ 2067:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gx: () => (/* binding */ comparedArrows),
/* harmony export */   kh: () => (/* binding */ lifeCycleDiagram),
/* harmony export */   wy: () => (/* binding */ arrowsOf)
/* harmony export */ });
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6672);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6911);
// A mode's moves as a Mermaid state diagram.


/** Mermaid draws no more edges than 500, and nobody reads that many. */
const MOST_ARROWS = 100;
function arrowsOf({ of, moves }) {
    return moves.map(({ from, to, by }) => ({
        from: (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .valueText */ .Ru)({ of, value: from }),
        to: (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .valueText */ .Ru)({ of, value: to }),
        ids: (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .idsText */ .we)(by),
    }));
}
/** The arrows of both versions, with those marked that only one of them has. */
function comparedArrows(before, after) {
    const keyOf = ({ from, to }) => `${from}\n${to}`;
    const [old, current] = [new Set(before.map(keyOf)), new Set(after.map(keyOf))];
    return [
        ...after.map((arrow) => (old.has(keyOf(arrow)) ? arrow : { ...arrow, change: 'added' })),
        ...before.filter((arrow) => !current.has(keyOf(arrow))).map((arrow) => ({ ...arrow, change: 'removed' })),
    ];
}
function lifeCycleDiagram(cycle, arrows = arrowsOf(cycle)) {
    const { of } = cycle;
    const { starts, ends = [] } = of.lifeCycle ?? {};
    const isCut = arrows.length > MOST_ARROWS;
    const shown = isCut ? arrows.toSorted((a, b) => Number(!a.change) - Number(!b.change)).slice(0, MOST_ARROWS) : arrows;
    const variants = of.type.kind === 'enum' ? of.type.enumeration.variants.slice(0, MOST_ARROWS) : [];
    const values = [...new Set([...variants, ...shown.flatMap(({ from, to }) => [from, to])])];
    const stateOf = (value) => `s${values.indexOf(value)}`;
    const drawn = (value) => value !== undefined && value < variants.length;
    const lines = [
        'stateDiagram-v2',
        ...values.map((value) => `state "${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .diagramLabel */ .Oc)(value)}" as ${stateOf(value)}`),
        ...[starts].filter(drawn).map((value) => `[*] --> s${value}`),
        ...shown.map(({ from, to, ids, change }) => `${stateOf(from)} --> ${stateOf(to)}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .diagramLabel */ .Oc)(ids)}${change ? ` (${change})` : ''}`),
        ...ends.filter(drawn).map((value) => `s${value} --> [*]`),
    ];
    return ((0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .fence */ .EU)(lines.join('\n  '), 'mermaid') + (isCut ? `\n\nNot drawn: ${arrows.length - MOST_ARROWS} more moves.` : ''));
}


/***/ }),

/***/ 6911:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ blocks),
/* harmony export */   EU: () => (/* binding */ fence),
/* harmony export */   Oc: () => (/* binding */ diagramLabel),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* unused harmony exports link, details */
/* harmony import */ var mdast_util_to_markdown__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3104);

const ZERO_WIDTH_SPACE = '\u200b';
/** Line breaks, other control characters, and the marks that reorder what a reader sees. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu;
/**
 * GitHub finds mentions, issue numbers, bare addresses and emoji in the rendered text, where a backslash is already
 * gone. Each match is a position at which an invisible character breaks one of them.
 */
const INSIDE_REFERENCE = /(?<=@)(?=\w)|(?<=#|\bgh-)(?=\d)|(?<=:)(?=\/\/|[\w+-]{1,40}:)|(?<=www)(?=\.)|(?<=#)(?=#\[)/gi;
const OPTIONS = {
    unsafe: [...['|', '~', '$', ']', '<'].map((character) => ({ character })), { character: '!', after: '\\n' }],
    // With `<` as a character reference, not even a plain search of the source finds a tag or a comment.
    handlers: { text: (node, _, state, info) => state.safe(node.value, { ...info, encode: ['<'] }) },
};
function serialise(node) {
    return (0,mdast_util_to_markdown__WEBPACK_IMPORTED_MODULE_0__/* .toMarkdown */ .l)(node, OPTIONS).trimEnd();
}
function oneLine(value) {
    return value.replace(UNPRINTABLE, ' ').trim();
}
/** One line that reads as `value`. It is safe anywhere that inline text is, a table cell and a link's label included. */
function text(value) {
    const inert = oneLine(value).replace(INSIDE_REFERENCE, ZERO_WIDTH_SPACE);
    return serialise({ type: 'paragraph', children: [{ type: 'text', value: inert }] });
}
/** A code span. In a table cell use `text`, since a pipe ends the cell even inside a span. */
function code(value) {
    return serialise({ type: 'paragraph', children: [{ type: 'inlineCode', value: oneLine(value) }] });
}
/** A fenced block whose fence is longer than any run of backticks in `value`. */
function fence(value, language = '') {
    return serialise({ type: 'code', lang: language, value });
}
/** `label` is Markdown, and `url` is already percent-encoded. */
function link(label, url) {
    return `[${label}](${url.replaceAll('(', '%28').replaceAll(')', '%29')})`;
}
/** The cells are Markdown, so users' text in them has been through `text`. */
function table(header, rows) {
    return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
/** The items are Markdown, and may span lines. */
function bullets(items) {
    return items.map((item) => `- ${item.replace(/\n(?=.)/g, '\n  ')}`).join('\n');
}
/** A folded section. `label` is our own words, since it is read as HTML. */
function details(label, body) {
    return `<details><summary>${label}</summary>\n\n${body}\n\n</details>`;
}
/** Joins the blocks that are there. */
function blocks(...parts) {
    return parts.filter(Boolean).join('\n\n');
}
const LONGEST_LABEL = 48;
/** Mermaid reads directives, HTML and Markdown inside a label, so only words and harmless marks are let through. */
function diagramLabel(words) {
    const label = Array.from(words.replace(/[^\p{L}\p{M}\p{N}.,'-]+/gu, ' ').trim());
    return label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL - 1).join('')}…` : label.join('') || '?';
}


/***/ }),

/***/ 2017:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ inContext)
/* harmony export */ });
/** The sentence, with the topic and the borrowed conditions that a reader needs besides it. */
function inContext({ sentence, inference }) {
    return [...(inference?.context ?? []).map((part) => part.replace(/[\s,:]*$/, ':')), sentence].join(' ');
}


/***/ }),

/***/ 7635:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iz: () => (/* binding */ parsePaths),
/* harmony export */   SW: () => (/* binding */ BadSetting),
/* harmony export */   XV: () => (/* binding */ parseFailOn),
/* harmony export */   nd: () => (/* binding */ DEFAULT_PATHS)
/* harmony export */ });
/* unused harmony exports globsIn, failsOnQuestions */
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4006);
/* harmony import */ var _checks_items_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6322);


/** Its message reads on from the name of the input or option, which only the caller knows. */
class BadSetting extends Error {
}
const DEFAULT_PATHS = '**/*.ears.md';
function parseFailOn(setting) {
    const words = setting.toLowerCase().match(/[^\s,]+/g) ?? [];
    if (words.length === 1 && words[0] === 'none')
        return 'none';
    const kinds = words.map(kindsNamedBy);
    if (words.length > 0 && kinds.every(({ length }) => length > 0))
        return new Set(kinds.flat());
    throw new BadSetting(`must be all, none, or some of ${_checks_items_js__WEBPACK_IMPORTED_MODULE_0__/* .FINDING_KINDS */ .mH.map((kind) => (0,_checks_items_js__WEBPACK_IMPORTED_MODULE_0__/* .checkOf */ .EG)(kind).failOn).join(', ')}, questions, but is "${setting}"`);
}
/** A question may be a false alarm, so `all` leaves it out. */
function kindsNamedBy(word) {
    if (word === 'question' || word === 'questions')
        return ['question', 'exception'];
    return _checks_items_js__WEBPACK_IMPORTED_MODULE_0__/* .FINDING_KINDS */ .mH.filter((kind) => ['all', kind, `${kind}s`].includes(word));
}
/** A comma inside braces belongs to its glob: `{specs,docs}/*.md`. */
const GLOB = /(?:\{[^}\n]*\}|[^,\n])+/g;
/** The globs that are in force, so with the default if the setting only excludes. */
function globsIn(setting) {
    const globs = (setting.match(GLOB) ?? []).map((glob) => glob.trim()).filter(Boolean);
    if (globs.length === 0 || globs.includes('!'))
        throw new BadSetting(`must be a list of globs, but is "${setting}"`);
    return globs.every((glob) => glob.startsWith('!')) ? [DEFAULT_PATHS, ...globs] : globs;
}
function parsePaths(setting) {
    const globs = globsIn(setting);
    const isWanted = matcherOf(globs.filter((glob) => !glob.startsWith('!')));
    const isExcluded = matcherOf(globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)));
    return (path) => isWanted(path) && !isExcluded(path);
}
function matcherOf(globs) {
    const fromRoot = globs.map((glob) => glob.replace(/^\.?\/(?=.)/, ''));
    // Any letter case, and a line break in a file's name does not hide the file.
    return picomatch__WEBPACK_IMPORTED_MODULE_1__(fromRoot, { dot: true, flags: 'is', windows: false });
}
function failsOnQuestions({ failOn }) {
    return failOn !== 'none' && failOn.has('question');
}


/***/ })

};
;