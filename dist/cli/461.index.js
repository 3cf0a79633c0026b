"use strict";
exports.id = 461;
exports.ids = [461];
exports.modules = {

/***/ 3601:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ diffSpecs)
});

// EXTERNAL MODULE: ./build/language/expression.js
var language_expression = __webpack_require__(4393);
// EXTERNAL MODULE: ./build/solver/formula.js
var formula = __webpack_require__(2832);
// EXTERNAL MODULE: ./build/solver/solver.js + 10 modules
var solver_solver = __webpack_require__(8719);
// EXTERNAL MODULE: ./build/analysis/deadline.js
var deadline = __webpack_require__(6775);
// EXTERNAL MODULE: ./build/solver/components.js
var components = __webpack_require__(708);
;// CONCATENATED MODULE: ./build/analysis/diff/pairs.js

/** Pairs the statements of two versions by id. An id that comes from position moves, so there the sentence decides first. */
function pairUp(before, after) {
    const partners = new Map();
    const taken = new Set();
    const pairBy = (keyOf) => {
        const waiting = new Map();
        for (const old of before.toReversed())
            if (!taken.has(old))
                (0,components/* append */.BC)(waiting, keyOf(old), old);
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

;// CONCATENATED MODULE: ./build/analysis/diff/vocabulary.js

/** The names of two versions of a spec as one vocabulary, in which each name takes the values of either version. */
class SharedVocabulary {
    declarations = [];
    shared = new Map();
    constructor(before, after) {
        const names = new Set(after.map(({ name }) => name));
        const byName = new Map(before.map((old) => [old.name, old]));
        // A name that only its author sees can change while every sentence stays the same.
        const renamed = new Map(before.filter(({ name }) => !names.has(name)).map((old) => [wordingOf(old), old]));
        for (const current of after) {
            const old = byName.get(current.name) ?? renamed.get(wordingOf(current));
            const isSame = old?.type.kind === current.type.kind && !this.shared.has(old);
            this.declare(isSame ? [current, old] : [current], isSame ? widest(current.type, old.type) : current.type);
        }
        for (const old of before)
            if (!this.shared.has(old))
                this.declare([old], old.type);
    }
    sharedOf(declaration) {
        return this.shared.get(declaration) ?? declaration;
    }
    /** That the shared name has a value which this version's declaration admits. */
    rangeOf(declaration) {
        const { type } = declaration;
        const of = this.sharedOf(declaration);
        if (type.kind === 'int')
            return (0,language_expression/* allOf */.bn)([(0,language_expression/* compareTo */.pm)(of, '>=', type.min), (0,language_expression/* compareTo */.pm)(of, '<=', type.max)]);
        if (type.kind === 'bool' || variantsOf(of).length === type.enumeration.variants.length)
            return (0,language_expression/* allOf */.bn)([]);
        return (0,language_expression/* anyOf */.EB)(type.enumeration.variants.map((variant) => (0,language_expression/* hasValue */.a4)(of, variantsOf(of).indexOf(variant))));
    }
    translate(statement) {
        return {
            ...statement,
            condition: this.expression(statement.condition),
            response: this.expression(statement.response),
        };
    }
    declare(versions, type) {
        const shared = { ...versions[0], type, index: this.declarations.length };
        this.declarations.push(shared);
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
                return (0,language_expression/* hasValue */.a4)(of, variantsOf(of).indexOf(variantsOf(expression.of)[expression.variant] ?? ''));
            }
            case 'compare':
                return { ...expression, left: this.sum(expression.left), right: this.sum(expression.right) };
            case 'not':
                return { kind: 'not', operand: this.expression(expression.operand) };
            case 'and':
            case 'or':
                return { kind: expression.kind, operands: expression.operands.map((operand) => this.expression(operand)) };
        }
    }
    sum({ terms, constant }) {
        return { terms: terms.map(({ sign, of }) => ({ sign, of: this.sharedOf(of) })), constant };
    }
}
function wordingOf({ phrase, action, as, name }) {
    return (phrase ?? action ?? as ?? name).toLowerCase();
}
function variantsOf({ type }) {
    return type.kind === 'enum' ? type.enumeration.variants : [];
}
function widest(a, b) {
    if (a.kind === 'int' && b.kind === 'int')
        return { kind: 'int', min: Math.min(a.min, b.min), max: Math.max(a.max, b.max) };
    if (a.kind !== 'enum' || b.kind !== 'enum')
        return a;
    const variants = [...new Set([...a.enumeration.variants, ...b.enumeration.variants])];
    return { kind: 'enum', enumeration: { ...a.enumeration, variants } };
}

// EXTERNAL MODULE: ./build/analysis/problem.js + 2 modules
var analysis_problem = __webpack_require__(6920);
;// CONCATENATED MODULE: ./build/analysis/diff.js







/** Scenarios give every name a value until they would hold this many values in all. Then they keep to the names that matter. */
const MOST_VALUES = 200_000;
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
    const alike = pairs.filter((pair) => (0,solver_solver/* areEquivalent */.T)(meaningOf(pair.before), meaningOf(pair.after), problem.checkpoint));
    const paired = new Set(pairs.flatMap((pair) => [pair.before, pair.after]));
    const unchanged = new Set(alike.flatMap((pair) => [pair.before, pair.after]));
    /** What `strict` forbids and `lenient` allows: one scenario for each range or statement that makes the difference. */
    const forbiddenOnlyBy = (strict, lenient) => {
        const ranges = strict.declarations.filter((declaration) => meaningOf(declaration) !== formula/* TRUE */.rT);
        const statements = statementsOf(strict).filter((statement) => !unchanged.has(statement));
        if (ranges.length + statements.length === 0)
            return [];
        const solver = new solver_solver/* Solver */.O(problem.checkpoint, [...lenient.declarations, ...statementsOf(lenient)].map(meaningOf));
        const isWhole = (ranges.length + statements.length) * vocabulary.declarations.length <= MOST_VALUES;
        const find = (by) => {
            const mentioned = 'sentence' in by ? (0,language_expression/* namesOf */.eZ)([vocabulary.translate(by)]) : [vocabulary.sharedOf(by)];
            const scenario = problem.least(solver, isWhole ? vocabulary.declarations : mentioned, (0,formula/* not */.AU)(meaningOf(by)));
            return scenario ? [{ by, scenario }] : [];
        };
        const outOfRange = ranges.flatMap(find);
        // Whatever lies outside a range has been reported, so a statement is blamed only for values that both versions know.
        solver.add((0,formula/* and */.Uo)(ranges.map(meaningOf)));
        return [...outOfRange, ...statements.flatMap(find)];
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


/***/ }),

/***/ 2101:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ decisionsOf)
/* harmony export */ });
/* harmony import */ var _solver_components_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(708);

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
            (0,_solver_components_js__WEBPACK_IMPORTED_MODULE_0__/* .append */ .BC)(positions, firstCopies.get(where), position);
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

/***/ 7461:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ review_command)
});

// EXTERNAL MODULE: ./build/explain/terminal.js
var terminal = __webpack_require__(9782);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js
var array = __webpack_require__(1318);
// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/create.js + 1 modules
var create = __webpack_require__(5725);
// EXTERNAL MODULE: ./build/language/source.js
var source = __webpack_require__(1786);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/parse.js
var parse = __webpack_require__(3857);
// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/apply.js + 3 modules
var apply = __webpack_require__(5796);
// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/reverse.js
var reverse = __webpack_require__(2364);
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
/** Works out a file's earlier content from its patch, which saves a request. Git's hash proves the result. */
function undoPatch(content, patch, earlierId) {
    const parsed = readPatch(patch);
    const options = { autoConvertLineEndings: false };
    const text = parsed && (0,apply/* applyPatch */.X)(Buffer.from(content).toString(), (0,reverse/* reversePatch */.L)(parsed), options);
    if (typeof text !== 'string')
        return undefined;
    const earlier = Buffer.from(text);
    const id = (0,external_node_crypto_.createHash)('sha1').update(`blob ${earlier.length}\0`).update(earlier).digest('hex');
    return id === earlierId ? earlier : undefined;
}

;// CONCATENATED MODULE: ./build/review/lines.js



/** A line diff is quadratic in the edits. Past this many, lines are matched by their text alone. */
const MOST_EDITS = 3000;
const CONTEXT_LINES = 3;
const SIDE_NAMES = {
    head: '',
    base: ' on the base branch',
    merge: ' once merged',
};
/** Findings are about the judged version of a file, and people see the head and its diff. This relates the two. */
class Lines {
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
    /** These lines in the head, if one comment can cover them all. */
    wholeInDiff(place) {
        const onHead = this.onHead(place);
        return onHead && this.#fitsOneHunk(onHead) ? onHead : undefined;
    }
    /** Where a comment about these lines can sit: on all of them, or else on one. */
    anchorOf(place) {
        const single = this.#headLinesOf(place).map((line) => ({ path: place.path, line, endLine: line }));
        return this.wholeInDiff(place) ?? single.find((candidate) => this.#fitsOneHunk(candidate));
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
    headDeclares({ name, phrase = '', place, inferredFrom }) {
        if (inferredFrom !== undefined || this.onHead(place))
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

// EXTERNAL MODULE: ./build/language/expression.js
var expression = __webpack_require__(4393);
;// CONCATENATED MODULE: ./build/review/identity.js
/** How a finding is recognised in another version of its file. Keys are stored in comments, so they must not change. */

function identity_digestOf(...parts) {
    return (0,external_node_crypto_.createHash)('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 12);
}
function identity_fold(sentence) {
    return sentence.toLowerCase().replace(/\s+/g, ' ').replace(/\.$/, '').trim();
}
/** The same whichever file includes the statement, and wherever it stands in its own. */
function identity_nameOf({ id, positional, sentence, place }, currentPath = (path) => path) {
    return `${currentPath(place.path)}#${positional ? identity_fold(sentence) : id.slice(id.lastIndexOf('#') + 1)}`;
}
/** Within one version. An id alone is not enough, since a file with no declarations may repeat one. */
function identity_isSame(a, b) {
    return a.id === b.id && a.place.line === b.place.line;
}
/** The statements that take part. */
function identity_membersOf(item) {
    if (item.kind === 'waived')
        return identity_membersOf(item.item);
    if (item.kind === 'guarantee')
        return [item.guarantee];
    if (item.kind === 'evidence')
        return item.subject && 'sentence' in item.subject ? [item.subject] : [];
    if (item.kind === 'conflict')
        return item.members;
    if (item.kind === 'exception')
        return item.conflict.members;
    if (item.kind === 'duplicate')
        return [item.requirement, item.sameAs];
    if (item.kind === 'wording')
        return isRequirement(item.subject) ? [item.subject] : [];
    return 'requirement' in item ? [item.requirement] : [];
}
function isRequirement(subject) {
    return 'sentence' in subject;
}
/** `path` is the linted file. An item about requirements leaves it out, since two files can report the same one. */
function keyOf(item, path, currentPath = (same) => same) {
    const members = identity_membersOf(item).map((member) => identity_nameOf(member, currentPath));
    return identity_digestOf(item.kind, ...(members.length > 0 ? members.sort() : [currentPath(path)]), ...detailsOf(item));
}
function detailsOf(item) {
    switch (item.kind) {
        case 'conflict':
        case 'exception':
        case 'misuse':
        case 'vacuous':
        case 'duplicate':
        case 'redundant':
        case 'empty':
            return [];
        case 'gap':
        case 'open':
            return [item.of.name];
        case 'unused':
            return 'of' in item ? [item.of.name] : [item.enumeration.name, item.variant];
        case 'wording':
            return [isRequirement(item.subject) ? '' : item.subject.name, item.fault, identity_fold(item.word)];
        case 'testability':
            return [item.fault, identity_fold(item.words)];
        case 'unread':
            return [identity_fold(item.sentence)];
        case 'repeated-id':
            return [item.id];
        case 'guarantee':
            return [item.status];
        case 'evidence':
            return [item.subject && 'name' in item.subject ? item.subject.name : '', item.status, identity_fold(detailOf(item))];
        case 'waived':
            return [item.item.kind, ...detailsOf(item.item)];
    }
}
function detailOf(evidence) {
    switch (evidence.status) {
        case 'required':
            return evidence.key;
        case 'stale':
            return evidence.who;
        case 'unmatched':
            return evidence.waives;
        case 'missing':
        case 'empty':
        case 'placeholder':
        case 'vacuous':
            return evidence.command;
        case 'malformed':
        case 'orphan':
            return '';
    }
}

;// CONCATENATED MODULE: ./build/review/notes.js


const MOST_POINTERS = 3;
/** A suggestion cannot be cut short, and has to share one comment with its explanation. */
const LONGEST_SUGGESTION = 20_000;
const MISTAKE_PREFIX = 'm.';
function findingKeyOf(noteKey) {
    return noteKey.replace(/:.*/, '');
}
function isMistakeKey(key) {
    return key.startsWith(MISTAKE_PREFIX);
}
function conflictOf(clash) {
    return clash.kind === 'conflict' ? clash : clash.conflict;
}
/** Files that include one bad file all report its mistakes, which are listed once here. */
function mistakesOf({ results }) {
    const all = results.flatMap((result) => (result.kind === 'unreadable' ? result.mistakes : []));
    return [...new Map(all.map((it) => [JSON.stringify([it.path, it.line, it.column, it.message]), it])).values()];
}
function placeOf({ path, line }) {
    return { path, line, endLine: line };
}
/** A finding that was there before, on lines that the change leaves alone, is not this author's to answer for. */
function concernsAuthor({ item, isNew }, lines) {
    return isNew || [item, ...membersOf(item)].some(({ place }) => lines.isChanged(place));
}
/** Everything worth saying on the diff, the most important first. */
function notesOf(review) {
    const { lines } = review;
    const findings = review.findings.filter((tracked) => concernsAuthor(tracked, lines));
    const conflicts = findings.flatMap(({ item, ...tracked }) => item.kind === 'conflict' ? clashNotes({ ...tracked, item }, lines) : []);
    const guarantees = findings.flatMap(({ item, ...tracked }) => item.kind === 'guarantee' ? guaranteeNotes({ ...tracked, item }, review) : []);
    const others = findings.flatMap(({ item, key }) => {
        const anchor = item.kind !== 'conflict' && item.kind !== 'guarantee' && lines.anchorOf(item.place);
        return anchor ? [{ kind: 'finding', key, finding: item, spot: { path: anchor.path, lines: anchor } }] : [];
    });
    const exceptions = review.warnings.flatMap(({ item, ...tracked }) => item.kind === 'exception' && tracked.isNew ? clashNotes({ ...tracked, item }, lines) : []);
    return [
        ...conflicts.filter(({ kind }) => kind === 'explanation'),
        ...mistakesOf(review).flatMap((mistake) => mistakeNotes(mistake, lines)),
        ...guarantees,
        ...conflicts.filter(({ kind }) => kind === 'pointer'),
        ...others,
        ...exceptions,
    ];
}
function clashNotes(tracked, lines) {
    const { item: clash, key } = tracked;
    const shown = conflictOf(clash).members.filter(({ place }) => lines.anchorOf(place));
    const changed = shown.filter(({ place }) => lines.isChanged(place));
    const explainedAt = changed.at(-1) ?? shown.at(-1);
    if (!explainedAt) {
        const spot = causeOf(tracked, lines);
        return spot ? [{ kind: 'explanation', key, clash, spot }] : [];
    }
    const pointers = [...new Set([...changed, ...shown])]
        .filter((member) => member !== explainedAt)
        .slice(0, MOST_POINTERS)
        .map((member) => {
        const spot = spotOf(member, clash, lines);
        return { kind: 'pointer', key: `${key}:${digestOf(nameOf(member))}`, clash, explainedAt, spot };
    });
    return [
        { kind: 'explanation', key, clash, spot: spotOf(explainedAt, clash, lines) },
        // A question blocks nothing, so a second thread has to earn its place with a suggestion.
        ...pointers.filter(({ spot }) => clash.kind === 'conflict' || spot.suggestion),
    ];
}
function spotOf(member, clash, lines) {
    const { path } = member.place;
    const repair = repairFor(member, clash);
    // Its words must parse on the author's branch too, and not only once that is merged.
    const fits = repair?.kind !== 'strengthen' || [...namesIn(repair.added)].every((of) => lines.headDeclares(of));
    const suggestion = repair && fits ? suggestionOf(path, repair.edit, lines) : undefined;
    return { path, member, lines: lines.anchorOf(member.place), suggestion: suggestion && { ...suggestion, repair } };
}
/** An exception is settled by narrowing the rule that it is an exception to, and never by a deletion. */
function repairFor(member, clash) {
    const own = conflictOf(clash).repairs.filter((repair) => repair.kind !== 'assume' && isSame(repair.member, member));
    const narrowings = own.filter(({ kind }) => kind === 'strengthen');
    const narrowing = narrowings.find(({ effects }) => effects.adds.length === 0) ?? narrowings[0];
    if (clash.kind === 'conflict')
        return narrowing ?? own[0];
    return isSame(member, clash.rule) ? narrowing : undefined;
}
function suggestionOf(path, { line, endLine, text }, lines) {
    const covered = lines.wholeInDiff({ path, line, endLine });
    return covered && text.length <= LONGEST_SUGGESTION ? { lines: covered, text } : undefined;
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
var decisions = __webpack_require__(2101);
// EXTERNAL MODULE: ./build/explain/evidence.js
var evidence = __webpack_require__(6855);
// EXTERNAL MODULE: ./build/explain/sentences.js
var sentences = __webpack_require__(4482);
// EXTERNAL MODULE: ./build/explain/words.js
var words = __webpack_require__(5033);
// EXTERNAL MODULE: ./build/language/phrasing.js
var phrasing = __webpack_require__(8501);
// EXTERNAL MODULE: ./build/analysis/evidence/audit.js + 1 modules
var audit = __webpack_require__(9412);
// EXTERNAL MODULE: ./build/analysis/evidence/required.js
var required = __webpack_require__(5488);
// EXTERNAL MODULE: ./build/analysis/evidence/waivers.js
var evidence_waivers = __webpack_require__(4996);
;// CONCATENATED MODULE: ./build/review/evidence.js
// The ways in which a change asks for less evidence than its base did.






function evidenceLoosenings(before, after, currentPath) {
    const known = new Set(before && (0,evidence_waivers/* waiversIn */.T1)(before).map((waiver) => identityOf(waiver, currentPath)));
    const waivers = (0,evidence_waivers/* waiversIn */.T1)(after)
        .filter((waiver) => !known.has(identityOf(waiver)))
        .map((waiver) => ({ kind: 'waiver', at: waiver.note.place, waiver }));
    if (!before)
        return waivers;
    return [
        ...waivers,
        ...guaranteesLost(before, after, currentPath),
        ...confirmationsLost(before, after),
        ...keysNoLongerRequired(before, after),
    ];
}
function describeEvidenceLoosening(loosening) {
    switch (loosening.kind) {
        case 'waiver': {
            const { subject, waives, reason } = loosening.waiver;
            return `${(0,evidence/* labelOf */.Wy)(subject)} has a new waiver for "${waives}": ${reason}`;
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
            return `Requirements no longer need ${(0,words/* listText */.so)(loosening.keys.map((key) => `"${key}"`), 'or')}.`;
    }
}
function identityOf({ subject, waives, reason }, currentPath) {
    return JSON.stringify(['sentence' in subject ? identity_nameOf(subject, currentPath) : subject.name, waives, identity_fold(reason)]);
}
function ownOf(statements, { path }) {
    return statements.filter(({ place }) => place.path === path);
}
function guaranteesLost(before, after, currentPath) {
    const sentences = new Set(after.guarantees.map(({ sentence }) => identity_fold(sentence)));
    const current = new Map(after.guarantees.map((guarantee) => [identity_nameOf(guarantee), guarantee]));
    return ownOf(before.guarantees, before)
        .filter(({ sentence }) => !sentences.has(identity_fold(sentence)))
        .map((guarantee) => {
        const now = current.get(identity_nameOf(guarantee, currentPath));
        return { kind: 'guarantee-lost', at: now?.place ?? after.path, guarantee, isRemoved: !now };
    });
}
/** A confirmation that stays and goes stale is a warning. This is for one that is deleted instead. */
function confirmationsLost(before, after) {
    const statementsOf = (spec) => ownOf([...spec.assumptions, ...spec.requirements, ...spec.guarantees], spec);
    const signed = statementsOf(before).flatMap((statement) => (0,audit/* signaturesOf */.Rr)(statement).flatMap(({ who, fingerprint, isCurrent }) => isCurrent ? { id: statement.id, who, fingerprint } : []));
    if (signed.length === 0)
        return [];
    const current = new Map(statementsOf(after).map((statement) => [statement.id, statement]));
    // By id it may have been renewed, and by fingerprint it may have been renumbered.
    const kept = new Set(statementsOf(after).flatMap((statement) => (0,audit/* signaturesOf */.Rr)(statement).flatMap(({ who, fingerprint }) => [statement.id, fingerprint].map((mark) => `${mark} ${identity_fold(who)}`))));
    return signed
        .filter(({ id, who, fingerprint }) => ![id, fingerprint].some((mark) => kept.has(`${mark} ${identity_fold(who)}`)))
        .map(({ id, who }) => {
        const now = current.get(id);
        return { kind: 'confirmation-lost', at: now?.place ?? after.path, id, who, isRemoved: !now };
    });
}
function keysNoLongerRequired(before, after) {
    const [was, now] = [before, after].map(({ files, path }) => {
        const file = files.get(path);
        return file && (0,required/* requiredIn */.r)(file);
    });
    const keys = was?.keys.filter((key) => !now?.keys.includes(key)) ?? [];
    return keys.length > 0 ? [{ kind: 'not-required', at: now?.place ?? after.path, keys }] : [];
}

;// CONCATENATED MODULE: ./build/review/guarantees.js




function guaranteeChangesOf(before, after, currentPath) {
    const earlier = new Map(before?.guarantees?.map((it) => [identity_nameOf(it.guarantee, currentPath), it]));
    return (after.guarantees ?? []).flatMap((now) => {
        const was = earlier.get(identity_nameOf(now.guarantee));
        if (!before || !was)
            return [{ now, was, isRewritten: false }];
        const isRewritten = identity_fold(was.guarantee.sentence) !== identity_fold(now.guarantee.sentence);
        if (!isRewritten && was.status === now.status)
            return [];
        if (isRewritten || now.status !== 'open')
            return [{ now, was, isRewritten }];
        return [{ now, was, isRewritten, causes: causesOf(was, before.spec, now.counterexample, after.spec, currentPath) }];
    });
}
function describeGuaranteeChange({ now, was, causes }) {
    const { id, sentence } = now.guarantee;
    if (now.status === 'proven' && was && was.status !== 'proven')
        return `This change proves ${id}. ${(0,evidence/* describeJudgement */.D6)(now)}`;
    if (now.status !== 'open')
        return (0,evidence/* describeJudgement */.D6)(now);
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
function causesOf(held, before, counterexample, after, currentPath) {
    const bindings = new Map(counterexample.map((binding) => [binding.of.name, binding]));
    const values = new Map();
    const widened = [];
    for (const of of before.declarations) {
        const binding = bindings.get(of.name);
        if (!binding)
            continue;
        const [was, now] = [of.type, binding.of.type];
        const value = was.kind === 'enum' ? was.enumeration.variants.indexOf((0,words/* valueText */.Ru)(binding)) : binding.value;
        const path = binding.of.place.path;
        values.set(of, value);
        if (was.kind === 'enum' && now.kind === 'enum' && value < 0)
            widened.push({ was: was.enumeration, now: now.enumeration, path });
        if (was.kind === 'int' && (value < was.min || value > was.max))
            widened.push({ was: of, now: binding.of, path });
    }
    const proof = new Set(held.status === 'proven' ? held.by : []);
    const current = new Map([...after.assumptions, ...after.requirements].map((it) => [identity_nameOf(it), it]));
    const excludes = (statement) => (0,expression/* namesOf */.eZ)([statement]).every((of) => values.has(of))
        ? !(0,expression/* holds */.v9)(statement, (of) => values.get(of) ?? 0)
        : proof.has(statement);
    const statements = [...new Set([...proof, ...before.assumptions, ...before.requirements])]
        .map((was) => ({ was, now: current.get(identity_nameOf(was, currentPath)), path: currentPath(was.place.path) }))
        .filter(({ was, now }) => now?.sentence !== was.sentence && excludes(was));
    const needed = statements.filter(({ was }) => proof.has(was));
    return [...needed, ...widened, ...statements.filter(({ was }) => !proof.has(was))];
}

// EXTERNAL MODULE: ./build/analysis/findings.js
var analysis_findings = __webpack_require__(7161);
// EXTERNAL MODULE: ./build/analysis/lint.js + 5 modules
var lint = __webpack_require__(8605);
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

// EXTERNAL MODULE: ./build/analysis/deadline.js
var deadline = __webpack_require__(6775);
// EXTERNAL MODULE: ./build/analysis/diff.js + 2 modules
var diff = __webpack_require__(3601);
;// CONCATENATED MODULE: ./build/review/loosening.js



function specsLost({ judged, base }, { paths, renames }, { isSpec }) {
    const movedTo = new Map([...renames].map(([to, from]) => [from, to]));
    const lost = [...paths].filter((path) => base?.entries.has(path) && !judged.entries.has(path) && isSpec(path));
    return lost.sort().flatMap((path) => {
        const to = movedTo.get(path);
        if (to === undefined)
            return [{ kind: 'deleted', path }];
        return isSpec(to) ? [] : [{ kind: 'moved-out', path, to }];
    });
}
/** `diff` tells a reworded assumption from a changed one. Without it, any new wording is reported. */
function looseningsOf(before, after, diff, currentPath) {
    const added = [...newAssumptions(before, after, diff), ...evidenceLoosenings(before, after, currentPath)];
    if (!before)
        return added;
    const { path } = after;
    const lostIncludes = [...before.files.keys()].map(currentPath).filter((file) => !after.files.has(file));
    return [
        ...(after.inferred && !before.inferred && before.declarations.length > 0
            ? [{ kind: 'undeclared', path }]
            : []),
        ...lostIncludes.map((included) => ({ kind: 'include-removed', path, included })),
        ...added,
        ...(after.inferred || before.inferred ? [] : fewerSituations(before, after)),
        ...noLongerRead(before, after),
    ];
}
function newAssumptions(before, after, diff) {
    if (after.inferred)
        return [];
    const known = new Set([...(before?.assumptions ?? []), ...(diff?.reworded ?? []).map((pair) => pair.after)].map(folded));
    return after.assumptions
        .filter((assumption) => !known.has(folded(assumption)))
        .map((assumption) => {
        const earlier = before?.assumptions.find(({ id }) => id === assumption.id);
        return { kind: 'assumption', assumption, ...(earlier && { earlier }) };
    });
}
/** A driver that loses values, or that the system now chooses, can hide a clash just as an assumption can. */
function fewerSituations(before, after) {
    const drivers = new Map(before.declarations.filter(expression/* isDriver */.vu).map((driver) => [driver.name, driver]));
    return after.declarations.flatMap((declaration) => {
        const earlier = drivers.get(declaration.name);
        if (!earlier)
            return [];
        if (!(0,expression/* isDriver */.vu)(declaration))
            return [{ kind: 'now-output', declaration }];
        return losesValues(earlier, declaration) ? [{ kind: 'narrowed', declaration, earlier }] : [];
    });
}
function losesValues({ type: was }, { type: now }) {
    if (was.kind === 'int' && now.kind === 'int')
        return now.min > was.min || now.max < was.max;
    if (was.kind !== 'enum' || now.kind !== 'enum')
        return false;
    return was.enumeration.variants.some((variant) => !now.enumeration.variants.includes(variant));
}
function noLongerRead(before, after) {
    const stillRead = new Set(after.requirements.map(folded));
    const lost = before.requirements.map(folded).filter((sentence) => !stillRead.has(sentence));
    return after.remarks.flatMap((remark) => remark.kind === 'unread' && lost.some((sentence) => identity_fold(remark.sentence).includes(sentence)) ? [remark] : []);
}
function folded({ sentence }) {
    return identity_fold(sentence);
}

;// CONCATENATED MODULE: ./build/review/comparison.js





/** Tells what is new from what was already there. Whatever the base cannot vouch for counts as new. */
function compare(specs, currentPath, limits) {
    const affected = specs
        .filter(({ isSibling }) => !isSibling)
        .map((versions) => {
        const behaviour = behaviourOf(versions, limits);
        return { ...versions, behaviour, diff: typeof behaviour.diff === 'string' ? undefined : behaviour.diff };
    });
    const affectedPaths = new Set(affected.map(({ after }) => after.spec.path));
    const guarantees = affected.flatMap(({ before, after }) => guaranteeChangesOf(before, after, currentPath));
    const rewritten = guarantees.filter(({ isRewritten }) => isRewritten).map(({ now }) => now.guarantee);
    const revised = new Set([...affected.flatMap((it) => revisedIn(it, it.diff)), ...rewritten].map((it) => identity_nameOf(it)));
    const [befores, afters] = [specs.flatMap(({ before }) => before ?? []), specs.map(({ after }) => after)];
    const earlierFindings = keyed(befores, (analysis) => analysis.findings, currentPath);
    const earlierWarnings = keyed(befores, (analysis) => analysis.warnings, currentPath);
    /** An old finding that lies wholly in siblings is no business of this change. */
    const track = (now, earlier) => [...now].flatMap(([key, { item, spec }]) => {
        const members = identity_membersOf(item);
        const isNew = !earlier.has(key) || members.some((member) => revised.has(identity_nameOf(member)));
        const paths = [spec.path, ...members.map(({ place }) => place.path)];
        return isNew || paths.some((path) => affectedPaths.has(path)) ? [{ item, spec, key, isNew }] : [];
    });
    const findings = keyed(afters, (analysis) => analysis.findings);
    const warnings = keyed(afters, (analysis) => analysis.warnings);
    // A finding that is waived is not fixed, and nor is a guarantee that now holds for no good reason.
    const excused = new Set(afters.flatMap(({ spec, warnings }) => warnings.flatMap((it) => excusedBy(it, spec))));
    const isFixed = (key) => !findings.has(key) && !excused.has(key.replace(/\..*/, ''));
    const rankOf = ({ item }) => (item.kind === 'conflict' ? 0 : item.kind === 'guarantee' ? 1 : 2);
    return {
        findings: track(findings, earlierFindings).sort((a, b) => rankOf(a) - rankOf(b)),
        warnings: track(warnings, earlierWarnings),
        fixed: [...earlierFindings].flatMap(([key, it]) => (isFixed(key) ? [{ ...it, key, isNew: false }] : [])),
        excused,
        guarantees,
        behaviours: affected.map(({ behaviour }) => behaviour),
        loosenings: affected.flatMap(({ before, after, diff }) => looseningsOf(before?.spec, after.spec, diff, currentPath)),
    };
}
function excusedBy(warning, { path }) {
    if (warning.kind === 'waived')
        return [keyOf(warning.item, path)];
    return warning.kind === 'guarantee' ? [keyOf({ ...warning, status: 'open', counterexample: [] }, path)] : [];
}
/** An item that two specs both report is kept once, as the first of them gives it. */
function keyed(analyses, itemsOf, currentPath) {
    const found = new Map();
    for (const analysis of analyses) {
        const { spec } = analysis;
        // Within one spec, two sentences can have the same id or the same words, and so can their findings.
        const repeats = new Map();
        for (const item of itemsOf(analysis)) {
            const shared = keyOf(item, spec.path, currentPath);
            const count = repeats.get(shared) ?? 0;
            repeats.set(shared, count + 1);
            const key = count === 0 ? shared : `${shared}.${count}`;
            if (!found.has(key))
                found.set(key, { item, spec });
        }
    }
    return found;
}
function behaviourOf({ before, after: { spec }, isAdded }, limits) {
    const { path } = spec;
    if (!before)
        return { path, diff: isAdded ? 'added' : 'no-earlier-version' };
    try {
        return { path, diff: (0,diff/* diffSpecs */._)(before.spec, spec, limits) };
    }
    catch (error) {
        if (error instanceof deadline/* OutOfTime */.fg)
            return { path, diff: 'out-of-time' };
        throw error;
    }
}
/** The requirements whose meaning changed. With no diff, all whose words did. */
function revisedIn({ before, after }, diff) {
    if (diff)
        return diff.changed.map((revision) => revision.after);
    const sentences = new Map(before?.spec.requirements.map(({ id, sentence }) => [id, sentence]));
    return after.spec.requirements.filter(({ id, sentence }) => sentences.get(id) !== sentence);
}

// EXTERNAL MODULE: ./build/language/limits.js
var limits = __webpack_require__(1987);
// EXTERNAL MODULE: ./build/language/read.js + 9 modules
var read = __webpack_require__(5695);
// EXTERNAL MODULE: ./build/language/errors.js
var errors = __webpack_require__(6416);
;// CONCATENATED MODULE: ./build/review/contents.js




const READS_AT_ONCE = 4;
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
    async load(snapshot, paths) {
        const seen = new Set(paths);
        for (let level = [...seen]; level.length > 0;) {
            const queue = level.values();
            const work = async () => {
                for (const path of queue)
                    await this.#fetch(snapshot, path);
            };
            await Promise.all(Array.from({ length: READS_AT_ONCE }, work));
            level = [...new Set(level.flatMap((path) => this.#includesOf(snapshot, path)))].filter((path) => !seen.has(path));
            for (const path of level)
                seen.add(path);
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
    async #fetch(snapshot, path) {
        const entry = snapshot.entries.get(path);
        if (!entry || this.#blobs.has(entry.id) || this.#refusalOf(path, entry))
            return;
        try {
            this.#blobs.set(entry.id, this.#fromPatch(path, entry) ?? (await this.#change.readBlob(entry.id)));
        }
        catch (error) {
            this.#blobs.set(entry.id, new FailedRead((0,errors/* messageOf */.b)(error)));
        }
    }
    #fromPatch(path, entry) {
        const { head, diffs } = this.#change;
        const headPath = diffs.has(path) ? path : [...diffs].find(([, diff]) => diff.previousPath === path)?.[0];
        if (headPath === undefined)
            return undefined;
        const { patch } = diffs.get(headPath) ?? {};
        const later = this.get(head, headPath);
        return patch && later && !(later instanceof Error) ? undoPatch(later, patch, entry.id) : undefined;
    }
}

;// CONCATENATED MODULE: ./build/review/selection.js
/** Includes are followed only to such files, so a change to any other cannot affect a spec and costs no reads. */
function mayBeIncluded({ isSpec }) {
    return (path) => /\.(md|markdown)$/i.test(path) || isSpec(path);
}
/** Decides which specs to check, and loads them. Only a spec's own text says what it includes, so all are read. */
async function selectSpecs({ judged, everySpec }, changes, contents, policy) {
    if (!everySpec && ![...changes.paths].some(mayBeIncluded(policy)))
        return { affected: [], siblings: [] };
    const specs = [...judged.entries.keys()].filter((path) => policy.isSpec(path)).sort();
    await contents.load(judged, specs);
    const closureOf = (path) => [...contents.closureOf(judged, path)];
    // A spec that could not be fetched might include any of the changed files.
    const affected = specs.filter((path) => everySpec || contents.hasFailedRead(judged, path) || closureOf(path).some((file) => changes.paths.has(file)));
    const covered = new Set(affected.flatMap(closureOf));
    const related = relatedFiles(affected, specs, closureOf);
    return { affected, siblings: specs.filter((path) => related.has(path) && !covered.has(path)) };
}
/** Every file that can be in one finding with a seed: those tied to it by a chain of includes, in either direction. */
function relatedFiles(seeds, specs, closureOf) {
    const includers = new Map();
    for (const spec of specs) {
        for (const file of closureOf(spec))
            includers.set(file, [...(includers.get(file) ?? []), spec]);
    }
    const related = new Set(seeds);
    for (const file of related)
        for (const next of [...closureOf(file), ...(includers.get(file) ?? [])])
            related.add(next);
    return related;
}

;// CONCATENATED MODULE: ./build/review/review.js







async function reviewChange(change, policy, limits = {}) {
    const { judged, head, base } = change;
    const changes = fileChangesOf(change);
    const contents = new Contents(change, mayBeIncluded(policy));
    const { affected, siblings } = await selectSpecs(change, changes, contents, policy);
    const paths = [...affected, ...siblings];
    const filesOf = (specs) => new Set(specs.flatMap((path) => [...contents.closureOf(judged, path)]));
    const basePathOf = (path) => changes.renames.get(path) ?? path;
    const basePaths = paths.map(basePathOf).filter((path) => base?.entries.has(path));
    await contents.load(head, filesOf(paths));
    if (base)
        await contents.load(base, [...filesOf(paths)].map(basePathOf));
    const results = (0,lint/* lintFiles */.ji)(paths, contents.readerOf(judged), limits);
    const earlier = base ? (0,lint/* lintFiles */.ji)(basePaths, contents.readerOf(base), limits) : [];
    const earlierByPath = new Map(earlier.map((result) => [result.path, result]));
    const isSibling = new Set(siblings);
    const versions = results.flatMap((result) => {
        if (result.kind === 'unreadable')
            return [];
        const before = earlierByPath.get(basePathOf(result.path));
        return [
            {
                before: before?.kind === 'analysed' ? before.analysis : undefined,
                after: result.analysis,
                isAdded: !before,
                isSibling: isSibling.has(result.path),
            },
        ];
    });
    const movedTo = new Map([...changes.renames].map(([to, from]) => [from, to]));
    const comparison = compare(versions, (path) => movedTo.get(path) ?? path, limits);
    const around = (specs) => relatedFiles(specs, paths, (path) => filesOf([path]));
    const unchecked = results.filter((result) => !isComplete(result)).map(({ path }) => path);
    const unsure = around(unchecked);
    const failedRead = (path) => contents.hasFailedRead(judged, path) ||
        contents.hasFailedRead(head, path) ||
        (base !== undefined && contents.hasFailedRead(base, basePathOf(path)));
    const reported = results.filter((result) => !isSibling.has(result.path) || !isComplete(result));
    return {
        ...comparison,
        fixed: comparison.fixed.filter(({ spec }) => !unsure.has(movedTo.get(spec.path) ?? spec.path)),
        loosenings: base ? [...specsLost(change, changes, policy), ...comparison.loosenings] : [],
        guarantees: base ? comparison.guarantees : [],
        behaviours: base ? comparison.behaviours : [],
        change,
        policy,
        lines: new Lines(change, changes, contents),
        results: reported,
        earlier: versions.flatMap(({ before }) => before?.spec ?? []),
        siblings: results.length - reported.length,
        unsure,
        unfetched: around(paths.filter(failedRead)),
    };
}
function isComplete(result) {
    return result.kind === 'analysed' && !result.analysis.stopped;
}
/** False when the change has nothing to do with any spec. */
function concernsSpecs({ results, loosenings }) {
    return results.length > 0 || loosenings.length > 0;
}

;// CONCATENATED MODULE: ./build/review/verdict.js



function blocks({ item, isNew }, { failOn, onlyNew }) {
    return failOn !== 'none' && failOn.has(item.kind) && (isNew || !onlyNew);
}
function verdictOf(review) {
    const { results, findings, policy } = review;
    const exitCodes = new Set(results.map(analysis_findings/* exitCodeOf */.F));
    const lintExitCode = exitCodes.has(2) ? 2 : findings.length > 0 ? 1 : 0;
    const unchecked = results.filter((result) => !isComplete(result)).length;
    const found = findingsText(findings);
    if (unchecked > 0) {
        const isPartial = results.every(({ kind }) => kind === 'analysed');
        const title = `Could not check ${(0,words/* counted */.hS)(unchecked, 'spec')}${isPartial ? ' in full' : ''}`;
        return { ...failure(policy, found ? `${title}, and found ${found}` : title), lintExitCode };
    }
    if (findings.some((finding) => blocks(finding, policy))) {
        return { state: 'blocked', passes: false, conclusion: 'failure', lintExitCode, title: `${found} to settle` };
    }
    if (found) {
        return { state: 'tolerated', passes: true, conclusion: 'neutral', lintExitCode, title: `${found}, not blocking` };
    }
    const title = concernsSpecs(review)
        ? 'No conflicts or other findings'
        : review.change.everySpec
            ? 'No spec found'
            : 'No spec changed';
    return { state: 'clean', passes: true, conclusion: 'success', lintExitCode, title };
}
/** The verdict when there is no review at all, because the change itself could not be read. */
function failure(policy, title = 'Could not check the requirements') {
    const passes = policy.failOn === 'none';
    return { state: 'unchecked', passes, conclusion: passes ? 'neutral' : 'failure', lintExitCode: 2, title };
}
/** Whether `only-new` would have let the change through. */
function failsOnlyOnOldFindings(review) {
    const blocking = review.findings.filter((finding) => blocks(finding, review.policy));
    return blocking.length > 0 && blocking.every(({ isNew }) => !isNew) && review.results.every(isComplete);
}
function countConflicts(findings) {
    return findings.filter(({ item }) => item.kind === 'conflict').length;
}
function findingsText(findings) {
    const conflicts = countConflicts(findings);
    const others = findings.length - conflicts;
    const parts = [
        ...(conflicts > 0 ? [(0,words/* counted */.hS)(conflicts, 'conflict')] : []),
        ...(others > 0 ? [(0,words/* counted */.hS)(others, conflicts > 0 ? 'other finding' : 'finding')] : []),
    ];
    return parts.length > 0 ? (0,words/* listText */.so)(parts, 'and') : '';
}

;// CONCATENATED MODULE: ./build/review/outline.js
/** What a summary says, in plain text. The comment, the check, the job summary and the terminal all show this. */









const MOST_IDS = 12;
/** The sections that have something to say, in the order in which a reviewer needs them. */
function outlineOf(review) {
    const { findings, warnings, fixed, loosenings, behaviours, results, change } = review;
    const analyses = results.flatMap((result) => (result.kind === 'analysed' ? [result.analysis] : []));
    const mistakes = mistakesOf(review).map((mistake) => ({ at: placeOf(mistake), words: () => mistake.message }));
    const outdated = new Set(warnings.filter(({ item, isNew }) => isNew && change.base && item.kind === 'evidence' && item.status === 'stale'));
    const otherWarnings = warnings.filter((warning) => !outdated.has(warning));
    const sections = [
        { title: 'Could not check', points: [...mistakes, ...analyses.flatMap(stopPoints)] },
        { title: 'Decide these first', points: decisionPoints(findings) },
        { title: change.base ? 'New' : 'Findings', points: findings.filter(({ isNew }) => isNew).map(pointOf) },
        { title: 'Already there', points: findings.filter(({ isNew }) => !isNew).map(pointOf) },
        {
            title: 'Fixed',
            points: fixed.map(({ item }) => ({ at: item.place.path, words: () => (0,sentences/* describe */.q0)(item) })),
            tone: 'past',
        },
        {
            title: 'Guarantees',
            points: review.guarantees.map((it) => ({ at: it.now.place, words: () => describeGuaranteeChange(it) })),
        },
        { title: 'Needs confirming again', points: [...outdated].map(pointOf) },
        { title: 'Loosens the check', points: distinct(loosenings.map(looseningPoint)) },
        { title: 'Changes in behaviour', points: behaviours.flatMap(behaviourPoints) },
        { title: 'Warnings', points: otherWarnings.toSorted((a, b) => Number(b.isNew) - Number(a.isNew)).map(pointOf) },
        { title: 'What was read', points: readingPoints(analyses), tone: 'background' },
    ];
    return sections.filter(({ points }) => points.length > 0);
}
/** What the verdict means for the merge. `setting` spells an input or option as the reader would write it. */
function consequenceOf(review, { state, passes }, setting) {
    if (state === 'clean')
        return undefined;
    if (review.policy.failOn === 'none')
        return `This is advice only, because of ${setting('fail-on', 'none')}.`;
    if (state === 'unchecked')
        return 'What could not be checked may hide a conflict, so the check fails.';
    if (passes) {
        const { failOn } = review.policy;
        const reason = review.findings.some(({ item }) => failOn.has(item.kind)) ? 'only-new' : 'fail-on';
        return `The check passes, because ${setting(reason)} lets these findings through.`;
    }
    if (!failsOnlyOnOldFindings(review))
        return 'The check fails until the findings are settled.';
    return `The check fails only on findings that were already there. With ${setting('only-new', 'true')}, it would pass.`;
}
/** How much was looked at, so that a pass over nothing cannot be mistaken for a pass. */
function coverageOf({ results, siblings, change }) {
    const specs = results.flatMap((result) => (result.kind === 'analysed' ? [result.analysis.spec] : []));
    const own = specs.flatMap(({ requirements, path }) => requirements.filter(({ place }) => place.path === path));
    const unread = specs.flatMap(({ remarks, path }) => remarks.filter((it) => it.kind === 'unread' && it.place.path === path));
    const merged = change.judged.commit === change.head.commit ? '' : ', as merged with the base branch';
    return [
        `Read ${(0,words/* counted */.hS)(own.length, 'requirement')} in ${(0,words/* counted */.hS)(specs.length, 'spec')} at ${change.head.commit.slice(0, 7)}${merged}.`,
        ...(unread.length > 0 ? [`Could not read ${(0,words/* counted */.hS)(unread.length, 'other sentence')}.`] : []),
        ...(siblings > 0 ? [`Also searched ${(0,words/* counted */.hS)(siblings, 'related spec')} for a clash.`] : []),
    ].join(' ');
}
function pointOf({ item, spec }) {
    const isClash = item.kind === 'conflict' || item.kind === 'exception';
    return { at: item.place, words: () => (0,sentences/* describe */.q0)(item), ...(isClash && { about: { clash: item, spec } }) };
}
function decisionPoints(findings) {
    const conflicts = findings.flatMap(({ item }) => (item.kind === 'conflict' ? item : []));
    return (0,decisions/* decisionsOf */.b)(conflicts).map((decision) => ({
        at: decision.requirements[0].place,
        words: () => (0,evidence/* describeDecision */.K5)(decision, conflicts.length),
    }));
}
/** For one spec with declarations, `coverageOf` says it all. */
function readingPoints(analyses) {
    if (analyses.length === 1 && !analyses.some(({ spec }) => spec.inferred))
        return [];
    return analyses.map((analysis) => ({ at: analysis.spec.path, words: () => (0,sentences/* describeReading */.YB)(analysis) }));
}
function stopPoints(analysis) {
    const words = (0,sentences/* describeStop */.Cw)(analysis);
    return words === undefined ? [] : [{ at: analysis.spec.path, words: () => words }];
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
    return type.kind === 'int' ? `${type.min} to ${type.max}` : (0,words/* listText */.so)(type.enumeration.variants, 'and');
}
function behaviourPoints({ path, diff }) {
    const say = (words) => [{ at: path, words: () => words }];
    if (diff === 'added')
        return say('This spec is new.');
    if (diff === 'out-of-time')
        return say('The time limit was reached before the two versions were compared.');
    if (diff === 'no-earlier-version')
        return say('The earlier version could not be read, so every finding counts as new.');
    return [
        ...say([editsText(diff), diff.equivalent ? 'The behaviour is the same.' : ''].join(' ').trim() ||
            'The behaviour differs.'),
        ...diff.nowForbidden.map((change) => ({ at: path, words: () => (0,sentences/* describeChange */.uQ)(change, 'forbidden') })),
        ...diff.nowAllowed.map((change) => ({ at: path, words: () => (0,sentences/* describeChange */.uQ)(change, 'allowed') })),
    ];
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
        return `${verb} ${ids.length > MOST_IDS ? (0,words/* counted */.hS)(ids.length, 'statement') : (0,words/* listText */.so)(ids, 'and')}.`;
    })
        .join(' ');
}

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(4006);
;// CONCATENATED MODULE: ./build/review/policy.js

/** Its message reads on from the name of the input or option, which only the caller knows. */
class BadSetting extends Error {
}
const DEFAULT_PATHS = '**/*.ears.md';
/** How each kind is usually written. The singular and the plural are both accepted. */
const KIND_NAMES = {
    conflict: 'conflicts',
    gap: 'gaps',
    misuse: 'misuse',
    wording: 'wording',
    vacuous: 'vacuous',
    duplicate: 'duplicates',
    redundant: 'redundant',
    unused: 'unused',
    evidence: 'evidence',
    guarantee: 'guarantees',
};
const KINDS = Object.keys(KIND_NAMES);
function parseFailOn(setting) {
    const words = setting.toLowerCase().match(/[^\s,]+/g) ?? [];
    if (words.length === 1 && words[0] === 'none')
        return 'none';
    const kinds = words.map((word) => KINDS.filter((kind) => ['all', kind, `${kind}s`].includes(word)));
    if (words.length > 0 && kinds.every(({ length }) => length > 0))
        return new Set(kinds.flat());
    throw new BadSetting(`must be all, none, or some of ${Object.values(KIND_NAMES).join(', ')}, but is "${setting}"`);
}
/** A comma inside braces belongs to its glob: `{specs,docs}/*.md`. */
const GLOB = /(?:\{[^}\n]*\}|[^,\n])+/g;
function parsePaths(setting) {
    const globs = (setting.match(GLOB) ?? []).map((glob) => glob.trim()).filter(Boolean);
    const wanted = globs.filter((glob) => !glob.startsWith('!'));
    const excluded = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
    if (globs.length === 0 || excluded.includes(''))
        throw new BadSetting(`must be a list of globs, but is "${setting}"`);
    const isWanted = matcherOf(wanted.length > 0 ? wanted : [DEFAULT_PATHS]);
    const isExcluded = matcherOf(excluded);
    return (path) => isWanted(path) && !isExcluded(path);
}
function matcherOf(globs) {
    const fromRoot = globs.map((glob) => glob.replace(/^\.?\/(?=.)/, ''));
    // Any letter case, and a line break in a file's name does not hide the file.
    return picomatch(fromRoot, { dot: true, flags: 'is', windows: false });
}

// EXTERNAL MODULE: ./build/explain/json.js
var json = __webpack_require__(5412);
;// CONCATENATED MODULE: ./build/review/report.js




/** The review as JSON. `files` is what `lint --json` gives for each, and lines are those of the judged commit. */
function reportOf(review, verdict) {
    const { change, policy, findings, fixed, results } = review;
    return {
        ...verdictJson(verdict),
        commits: { head: change.head.commit, base: change.base?.commit ?? null, judged: change.judged.commit },
        findings: findings.map((finding) => ({
            ...trackedJson(finding),
            new: finding.isNew,
            blocks: blocks(finding, policy),
        })),
        fixed: fixed.map(trackedJson),
        files: results.map(json/* fileJson */.Hl),
    };
}
function failureReport(verdict, error) {
    return { ...verdictJson(verdict), error, findings: [], fixed: [], files: [] };
}
function verdictJson({ lintExitCode, passes, conclusion, title }) {
    return { ok: lintExitCode === 0, passes, conclusion, title };
}
function trackedJson({ item }) {
    const { path, line } = item.place;
    return { kind: item.kind, path, line, ids: identity_membersOf(item).map(({ id }) => id), text: (0,sentences/* describe */.q0)(item) };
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
        readBlob: (id) => Promise.resolve(git(['cat-file', 'blob', id]).stdout),
    };
    return { change, isUnmergeable: merged === undefined };
}
function git(args, statuses = [0]) {
    const { error, status, stdout, stderr } = (0,external_node_child_process_.spawnSync)('git', args, { maxBuffer: LARGEST_OUTPUT });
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
        paths: { value: 'GLOBS', help: `the specs, from the top of the repository (default ${DEFAULT_PATHS})` },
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
        return verdict.passes ? 0 : verdict.lintExitCode;
    },
};
function policyOf({ has, valueOf }) {
    const read = (flag, fallback, parse) => {
        try {
            return parse(valueOf(flag) ?? fallback);
        }
        catch (error) {
            throw error instanceof BadSetting ? new command/* UsageError */.eb(`--${flag} ${error.message}`) : error;
        }
    };
    return {
        isSpec: read('paths', DEFAULT_PATHS, parsePaths),
        failOn: read('fail-on', 'all', parseFailOn),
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
    const pointLines = ({ at, words, about }, index) => {
        const isInFull = about && index < MOST_POINTS_IN_FULL;
        const details = isInFull ? (0,terminal/* conflictLines */._p)(conflictOf(about.clash), about.spec, palette) : [];
        return [(0,terminal/* plain */.pj)(`${where(at)}: ${words()}`), ...details].map((line) => `  ${line}`);
    };
    const setting = (flag, value) => (value === 'none' ? `--${flag} none` : `--${flag}`);
    const colour = { success: palette.green, neutral: palette.yellow, failure: palette.red }[verdict.conclusion];
    return [
        ...outlineOf(review).flatMap(({ title, points }) => [palette.bold(`${title}:`), ...points.flatMap(pointLines), '']),
        [colour(`${verdict.title}.`), consequenceOf(review, verdict, setting)].filter(Boolean).join(' '),
        ...(concernsSpecs(review) ? [coverageOf(review)] : []),
    ];
}


/***/ })

};
;