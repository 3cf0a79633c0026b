"use strict";
exports.id = 667;
exports.ids = [667];
exports.modules = {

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

/***/ 3667:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ export_command)
});

// EXTERNAL MODULE: ./build/analysis/evidence/waivers.js
var waivers = __webpack_require__(4996);
// EXTERNAL MODULE: ./build/analysis/space.js + 2 modules
var space = __webpack_require__(2352);
// EXTERNAL MODULE: ./build/analysis/whole-scenarios.js
var whole_scenarios = __webpack_require__(7854);
;// CONCATENATED MODULE: ./build/analysis/illustrations.js


function hasWholeIllustrations({ declarations, requirements }) {
    return (0,whole_scenarios/* canBeWhole */.X)(requirements.length, declarations.length);
}
/** Throws `NoSituation` if the assumptions allow nothing. */
function illustrationsOf(spec, checkpoint) {
    const { rules, least, leastAccepted } = (0,space/* scenarioSpace */.t)(spec, checkpoint, 'many');
    const isWhole = hasWholeIllustrations(spec);
    return new Map(rules.map((rule) => {
        const names = isWhole ? spec.declarations : rule.names;
        return [rule.statement, { accepted: leastAccepted(rule.condition, names), rejected: least(rule.broken, names) }];
    }));
}

// EXTERNAL MODULE: ./build/common/text.js
var common_text = __webpack_require__(5637);
// EXTERNAL MODULE: ./node_modules/csv-stringify/lib/sync.js + 7 modules
var sync = __webpack_require__(6789);
// EXTERNAL MODULE: ./build/analysis/evidence/fingerprint.js + 3 modules
var fingerprint = __webpack_require__(1649);
// EXTERNAL MODULE: ./build/checks/items.js + 21 modules
var checks_items = __webpack_require__(6322);
// EXTERNAL MODULE: ./build/explain/terminal.js
var terminal = __webpack_require__(9782);
// EXTERNAL MODULE: ./build/analysis/evidence/audit.js + 1 modules
var audit = __webpack_require__(9412);
// EXTERNAL MODULE: ./build/analysis/evidence/notes.js
var evidence_notes = __webpack_require__(460);
// EXTERNAL MODULE: ./build/markdown/inline.js
var inline = __webpack_require__(2367);
;// CONCATENATED MODULE: ./build/explain/exports/note-text.js
// A note's text is kept as it was typed. This reads its Markdown.

/** It may hold brackets in pairs, and does not end in punctuation. */
const WEB_ADDRESS = /(?<![\w:])https?:\/\/(?:[^\s<>"`()[\]]|\([^\s<>"`()]*\))+(?<![.,;:!?'*_])/gi;
const CODE_OR_ADDRESS = new RegExp(`\`[^\`]*\`|(${WEB_ADDRESS.source})`, 'gi');
const LINK_END = /\]\(<?((?:[^\s()<>]|\([^\s()]*\))+)/;
function stretchesOf(note) {
    // An address keeps its underscores. The space in front keeps a leading "#" from being read as a comment.
    const typed = ` ${note}`.replace(CODE_OR_ADDRESS, (found, address) => address?.replace(/[_*]/g, '\\$&') ?? found);
    const { text, seams } = (0,inline/* undress */.b)(typed);
    const stretches = [];
    let [done, opened] = [1, 1];
    for (const { at, start, end } of seams) {
        const dress = typed.slice(start, end);
        const target = LINK_END.exec(dress)?.[1]?.replace(/\\([_*])/g, '$1');
        if (target !== undefined) {
            const from = Math.max(done, opened);
            stretches.push(...withAddresses(text.slice(done, from)), linkOf(text.slice(from, at), target));
            done = at;
        }
        if (dress.includes('['))
            opened = at;
    }
    return [...stretches, ...withAddresses(text.slice(done))].filter((stretch) => stretch.text !== '');
}
/** For a place where nothing can be a link, so addresses are spelt out. */
function readable(note) {
    return stretchesOf(note)
        .map(({ text, address = text }) => (address === text ? text : `${text} (${address})`))
        .join('');
}
function linkOf(label, target) {
    return /^https?:\/\//i.test(target) ? { text: label || target, address: target } : { text: `${label} (${target})` };
}
function withAddresses(text) {
    return text
        .replace(/<(https?:\/\/[^\s<>]+)>/gi, '$1')
        .split(new RegExp(`(${WEB_ADDRESS.source})`, 'i'))
        .map((part, index) => (index % 2 === 1 ? { text: part, address: part } : { text: part }));
}

;// CONCATENATED MODULE: ./build/explain/exports/dossier.js




const PATTERNS = {
    while: 'state-driven',
    when: 'event-driven',
    if: 'unwanted behaviour',
    where: 'optional feature',
};
function dossiersOf({ spec, findings, warnings, guarantees = [], stopped }) {
    const findingsOn = indexed(findings, concernedBy);
    const warningsOn = indexed(warnings, concernedBy);
    const proofsWith = indexed(guarantees, (judgement) => (judgement.status === 'proven' ? judgement.by : []));
    return spec.requirements.map((requirement) => {
        const { notes } = requirement;
        const known = { findings: findingsOn(requirement), warnings: warningsOn(requirement) };
        return {
            requirement,
            pattern: patternOf(requirement),
            status: statusOf(known, stopped !== undefined),
            reasons: (0,evidence_notes/* withKey */.iC)(notes, 'why').map(({ text }) => readable(text)),
            sources: (0,evidence_notes/* withKey */.iC)(notes, 'source').map(({ text }) => readable(text)),
            signatures: (0,audit/* signaturesOf */.Rr)(requirement),
            checks: (0,evidence_notes/* checksOf */.tg)(notes).checks.map(({ verify, failsWhen }) => ({
                command: (0,evidence_notes/* undressed */.Ad)(verify.text),
                failsWhen: failsWhen?.text,
            })),
            ...known,
            proves: proofsWith(requirement).map(({ guarantee }) => guarantee),
        };
    });
}
/** The statements and declarations that an item is about. */
function concernedBy(item) {
    if (item.kind === 'waived')
        return concernedBy(item.item);
    return (0,checks_items/* isDisagreement */.ff)(item) ? (0,checks_items/* membersOf */.lS)(item) : (0,checks_items/* subjectsOf */.Z6)(item);
}
function indexed(items, keysOf) {
    const lists = new Map();
    for (const item of items)
        for (const key of keysOf(item))
            if (!lists.get(key)?.push(item))
                lists.set(key, [item]);
    return (key) => lists.get(key) ?? [];
}
function patternOf({ clauses }) {
    const [keyword, another] = new Set(clauses.map((clause) => clause.keyword));
    return another ? 'complex' : keyword ? PATTERNS[keyword] : 'ubiquitous';
}
function statusOf({ findings, warnings }, isStopped) {
    if (findings.some(({ kind }) => kind === 'conflict'))
        return 'conflict';
    if (findings.length > 0)
        return 'finding';
    if (isStopped)
        return 'unfinished';
    return warnings.length > 0 ? 'warning' : 'clean';
}

;// CONCATENATED MODULE: ./build/explain/exports/csv.js





/** A spreadsheet's cell holds 32,767 characters. */
const MOST_ITEMS_IN_A_CELL = 50;
/** Each value of a cell is one of its lines. Columns are only ever added, at the end. */
const COLUMNS = {
    id: ({ requirement }) => [requirement.id],
    file: ({ requirement }) => [requirement.place.path],
    line: ({ requirement }) => [String(requirement.place.line)],
    pattern: ({ pattern }) => [pattern],
    sentence: ({ requirement }) => [requirement.sentence],
    status: ({ status }) => [status],
    why: ({ reasons }) => reasons,
    sources: ({ sources }) => sources,
    confirmation: ({ signatures }) => signatures.map(({ who, date, isCurrent }) => `${who}, ${date}, ${isCurrent ? 'current' : 'stale'}`),
    checks: ({ checks }) => checks.map(({ command, failsWhen }) => (failsWhen ? `${command} (fails when: ${failsWhen})` : command)),
    findings: ({ findings }) => described(findings),
    warnings: ({ warnings }) => described(warnings),
    guarantees: ({ proves }) => proves.map(({ id }) => id),
    fingerprint: ({ requirement }) => [(0,fingerprint/* fingerprintOf */.ax)(requirement)],
};
/** A row for each requirement, as RFC 4180 has it. */
function csvOf(analysis) {
    const cell = (values) => values.map(terminal/* plain */.pj).join('\n').trim();
    const rows = dossiersOf(analysis).map((dossier) => Object.values(COLUMNS).map((valuesOf) => cell(valuesOf(dossier))));
    // Every cell is quoted, so that a spreadsheet that splits on semicolons cannot find a formula inside one.
    const body = (0,sync/* stringify */.A)(rows, { record_delimiter: 'windows', quoted: true, escape_formulas: true });
    return `${Object.keys(COLUMNS).join()}\r\n${body}`;
}
function described(items) {
    const more = items.length - MOST_ITEMS_IN_A_CELL;
    const lines = items.slice(0, MOST_ITEMS_IN_A_CELL).map((item) => `${item.kind}: ${(0,checks_items/* describe */.q0)(item)}`);
    return more > 0 ? [...lines, `and ${more} more`] : lines;
}

// EXTERNAL MODULE: ./build/model/clauses.js
var clauses = __webpack_require__(6672);
// EXTERNAL MODULE: ./build/model/expression.js
var expression = __webpack_require__(9834);
// EXTERNAL MODULE: ./build/explain/scenario.js
var explain_scenario = __webpack_require__(5816);
// EXTERNAL MODULE: ./build/common/paths.js
var paths = __webpack_require__(4376);
// EXTERNAL MODULE: ./build/common/search.js
var search = __webpack_require__(2030);
// EXTERNAL MODULE: ./build/markdown/document.js + 64 modules
var markdown_document = __webpack_require__(1425);
;// CONCATENATED MODULE: ./build/explain/exports/headings.js




/** What templates put over every list of requirements. */
const SAYS_NOTHING = /^(?:[\d.]+\s+)?(?:acceptance criteria|requirements|scenarios|rules)\s*(?:\(EARS[^)]*\))?:?$/i;
const HEADINGS = new WeakMap();
/** The spec's top heading, or else its file's name. */
function titleOf({ files, path }) {
    const file = files.get(path);
    return (file && headingsOf(file).find(({ level }) => level === 1)?.text) ?? (0,paths/* fileName */.Md)(path);
}
/** A heading that names a single statement, by its id, is passed over. */
function bySection({ files }, items) {
    const ids = new Set(items.map(({ id }) => id));
    const isTelling = ({ text }) => !SAYS_NOTHING.test(text) && !ids.has(text.replace(/^\[|[\]:.]*(?:\s.*)?$/g, ''));
    const sections = [];
    for (const item of items) {
        const file = files.get(item.place.path);
        const headings = file ? headingsOf(file) : [];
        const nearest = headings[(0,search/* lastAtMost */.fk)(headings.length, (index) => headings[index]?.line ?? 0, item.place.line)];
        const trail = trailTo(nearest).filter(isTelling);
        const current = sections.at(-1);
        if (current && current.trail.at(-1) === trail.at(-1))
            current.items.push(item);
        else
            sections.push({ trail, title: trail.at(-1)?.text, items: [item] });
    }
    return sections;
}
function trailTo(heading) {
    return heading ? [...trailTo(heading.parent), heading] : [];
}
function headingsOf(file) {
    const known = HEADINGS.get(file);
    if (known)
        return known;
    const headings = [];
    for (const { kind, line, level = 1, text } of (0,markdown_document/* documentOf */.l)(file.path, file.lines, () => undefined).passages) {
        if (kind !== 'heading' || text.trim() === '')
            continue;
        const parent = trailTo(headings.at(-1)).findLast((outer) => outer.level < level);
        headings.push({ line, level, text: (0,common_text/* oneLine */.TN)(text), parent });
    }
    HEADINGS.set(file, headings);
    return headings;
}

;// CONCATENATED MODULE: ./build/explain/exports/gherkin.js







const ABRIDGED = '  The spec is large, so each scenario gives only the names that its requirement mentions.';
/**
 * Users' words stand only after a keyword or in a table, and on one line, where Gherkin reads them as text.
 * The steps are the same in every scenario, so that three step definitions run the whole file.
 */
function gherkinOf(spec, illustrations) {
    const lines = [
        `Feature: ${titleOf(spec)}`,
        ...(hasWholeIllustrations(spec) ? [] : [ABRIDGED]),
        ...[...illustrations].flatMap(([requirement, illustration]) => ruleLines(requirement, illustration)),
    ];
    return lines.map((line) => `${(0,terminal/* plain */.pj)(line)}\n`).join('');
}
function ruleLines(requirement, { accepted, rejected }) {
    const { id, sentence } = requirement;
    const tags = `@${id.replace(/[\s@\p{Cc}]/gu, '_')} @${(0,fingerprint/* fingerprintOf */.ax)(requirement)}`;
    const scenarioLines = (verdict, scenario) => [
        `    ${tags} @${verdict}ed`,
        `    Scenario: ${id} ${verdict}s: ${(0,explain_scenario/* describeScenario */._)(requirement, scenario)}`,
        '      Given this situation:',
        ...tableLines(scenario.filter(({ of }) => (0,expression/* isDriver */.vu)(of))),
        '      When the system responds with:',
        ...tableLines(scenario.filter(({ of }) => (0,expression/* isOutput */.Mz)(of))),
        `      Then the requirements ${verdict} the response`,
    ];
    return [
        '',
        `  Rule: ${id} ${sentence}`,
        '',
        ...(accepted
            ? scenarioLines('accept', accepted)
            : [`    # No scenario in which ${id} applies keeps every requirement.`]),
        '',
        ...(rejected ? scenarioLines('reject', rejected) : [`    # No scenario breaks ${id}.`]),
    ];
}
/** Names and variants are words, so no cell needs escaping. */
function tableLines(bindings) {
    const rows = [
        ['name', 'value'],
        ...bindings.map((binding) => [binding.of.name, (0,clauses/* valueText */.Ru)(binding)]),
    ];
    const widthOf = (column) => rows.reduce((width, row) => Math.max(width, row[column].length), 0);
    const [names, values] = [widthOf(0), widthOf(1)];
    return rows.map(([name, value]) => `        | ${name.padEnd(names)} | ${value.padEnd(values)} |`);
}

// EXTERNAL MODULE: ./node_modules/@noble/hashes/sha2.js + 2 modules
var sha2 = __webpack_require__(5108);
// EXTERNAL MODULE: ./node_modules/@noble/hashes/utils.js
var utils = __webpack_require__(2565);
// EXTERNAL MODULE: ./build/explain/sentences.js
var sentences = __webpack_require__(2101);
// EXTERNAL MODULE: ./build/checks/guarantee.js
var checks_guarantee = __webpack_require__(5830);
// EXTERNAL MODULE: ./build/model/phrasing.js
var phrasing = __webpack_require__(6678);
// EXTERNAL MODULE: ./build/common/modals.js
var modals = __webpack_require__(4144);
;// CONCATENATED MODULE: ./build/explain/exports/html/claims.js
// What the try-it panel is told of an analysis.




const PROHIBITION = /^(?:cannot|can['’]t|(?:may|can)\s+(?:not|never))\b/i;
function rulebookOf({ spec, findings, warnings, stopped }) {
    const sections = bySection(spec, spec.requirements);
    const claims = new Map();
    for (const { title, items } of sections)
        for (const rule of items)
            claims.set(rule, { ...claimOf(rule), heading: sections.length > 1 && !isExact(rule) ? title : undefined });
    const disputes = [...findings, ...warnings]
        .filter(checks_items/* isDisagreement */.ff)
        .filter((item) => item.kind !== 'conflict' || !(0,checks_items/* membersOf */.lS)(item).every(isExact))
        .map((item) => ({
        isConflict: item.kind === 'conflict',
        members: (0,checks_items/* membersOf */.lS)(item).flatMap((member) => claims.get(member) ?? []),
        text: (0,checks_items/* describe */.q0)(item),
    }));
    return {
        declarations: spec.declarations,
        assumptions: spec.assumptions.map(claimOf),
        requirements: [...claims.values()],
        disputes: disputes.filter(({ members }) => members.length > 0),
        openGuarantees: findings.flatMap((item) => (item.kind === 'guarantee' ? claimOf(item.guarantee) : [])),
        gaps: findings.flatMap((item) => (item.kind === 'gap' ? { of: item.of } : [])),
        isComplete: stopped === undefined,
    };
}
function isExact(statement) {
    return !(0,expression/* namesOf */.eZ)([statement]).some(expression/* isInferred */.UE);
}
function contextOf(statement) {
    return ('inference' in statement ? statement.inference?.context : undefined) ?? [];
}
function strengthOf(statement) {
    if (!('slips' in statement))
        return 'must';
    const { inference, slips, origin, layout } = statement;
    if (inference)
        return inference.strength;
    const response = origin.passage.text.slice(layout.verb, origin.end);
    if (!slips.some(({ kind }) => kind === 'weak-verb') || modals/* MODAL */.C.test(response) || PROHIBITION.test(response))
        return 'must';
    return /\bshould/i.test(response) ? 'should' : 'may';
}
function claimOf(statement) {
    const { id, place, sentence, condition, response } = statement;
    const reading = { context: contextOf(statement), strength: strengthOf(statement), isExact: isExact(statement) };
    return { id, line: place.line, sentence, condition, response, ...reading };
}

;// CONCATENATED MODULE: ./build/explain/exports/html/markup.js
// HTML in which whatever is interpolated is text, unless it was made here.
class Markup {
    source;
    constructor(source) {
        this.source = source;
    }
}
/** Control characters, and the marks that reorder what a reader sees. */
const UNPRINTABLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
/** A template tag. Attribute values in the template must be in double quotes. */
function html(template, ...values) {
    return new Markup(template.map((literal, index) => literal + sourceOf(values[index])).join(''));
}
function sourceOf(content) {
    if (content === false || content === undefined)
        return '';
    if (content instanceof Markup)
        return content.source;
    if (typeof content === 'object')
        return content.map(sourceOf).join('');
    return String(content)
        .replace(UNPRINTABLE, ' ')
        .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

;// CONCATENATED MODULE: ./build/explain/exports/html/prose.js
// How the page sets the sentences that the product writes: an id is a link.
/** A quotation, which stays as its author wrote it, or else a word. */
const TOKEN = /("[^"]*"|“[^”]*”|[\p{L}\p{N}](?:[\p{L}\p{N}_.#/-]*[\p{L}\p{N}])?)/u;
/** An id alone will not do, since plain sentences may repeat one. */
function anchorOf({ id, line }) {
    return `${id.replace(/[^\w.-]/g, '-')}-${line}`;
}
class Prose {
    #byId;
    constructor(statements) {
        this.#byId = new Map(statements.toReversed().map((statement) => [statement.id, statement]));
    }
    /** Where several statements have one id, it is taken for the one that the text is `about`. */
    runsOf(text, about = []) {
        const unlinked = [...about];
        const runs = [];
        let words = '';
        for (const token of text.split(TOKEN)) {
            const first = this.#byId.get(token);
            if (!first) {
                words += token;
                continue;
            }
            const position = unlinked.findIndex(({ id }) => id === token);
            const [meant = about.find(({ id }) => id === token) ?? first] = position < 0 ? [] : unlinked.splice(position, 1);
            runs.push({ text: words }, { text: token, anchor: anchorOf(meant) });
            words = '';
        }
        return [...runs, { text: words }];
    }
}

;// CONCATENATED MODULE: ./build/explain/exports/html/rulebook.js
// How an analysis travels to the page's script. Only names, statements and findings go, and none of the file's other text.
const NOWHERE = { path: '', line: 0, endLine: 0 };
/** JSON that can stand inside a script element. A name is its index. */
function pack(data) {
    return JSON.stringify(data, (key, value) => {
        if (key === 'of')
            return value.index;
        return key === 'place' ? NOWHERE : key === 'notes' ? [] : value;
    }).replaceAll('<', '\\u003c');
}
function unpack(json, declarations) {
    return JSON.parse(json, (key, value) => (key === 'of' ? declarations[value] : value));
}
function packRulebook(rulebook) {
    const positions = new Map(rulebook.requirements.map((claim, position) => [claim, position]));
    const disputes = rulebook.disputes.map((it) => ({ ...it, members: it.members.map((claim) => positions.get(claim)) }));
    return pack({ ...rulebook, disputes });
}
function unpackRulebook(json) {
    const { declarations } = JSON.parse(json);
    const packed = unpack(json, declarations);
    const disputes = packed.disputes.map((dispute) => ({
        ...dispute,
        members: dispute.members.flatMap((position) => packed.requirements[position] ?? []),
    }));
    return { ...packed, declarations, disputes };
}

;// CONCATENATED MODULE: ./build/explain/exports/html/links.js
// All that leads from one part of the page to another.






function anchorFor(statement) {
    return anchorOf(named(statement));
}
class Links {
    #prose;
    #onPage;
    #positions;
    constructor({ assumptions, requirements, guarantees }) {
        this.#onPage = new Set([...requirements, ...guarantees, ...assumptions]);
        this.#positions = new Map(requirements.map((requirement, position) => [requirement, position]));
        this.#prose = new Prose([...this.#onPage].map(named));
    }
    /** A statement of another spec has no place here, and is only named. */
    to(statement) {
        return this.#onPage.has(statement) ? html `<a href="#${anchorFor(statement)}">${statement.id}</a>` : statement.id;
    }
    toEach(statements) {
        return statements.map((statement, index) => [index > 0 && ', ', this.to(statement)]);
    }
    /** Sets a sentence of the product's. */
    say(sentence, about = []) {
        return this.#prose
            .runsOf(sentence, about.filter((statement) => this.#onPage.has(statement)).map(named))
            .map(({ text, anchor }) => (anchor === undefined ? text : html `<a href="#${anchor}">${text}</a>`));
    }
    /** What `lint` says of it. */
    describe(item) {
        const shown = item.kind === 'waived' ? { ...item, waiver: { ...item.waiver, reason: readable(item.waiver.reason) } } : item;
        return this.say((0,checks_items/* describe */.q0)(shown), (0,checks_items/* membersOf */.lS)(item));
    }
    /** Sets the panel to the drivers of a scenario. */
    trySituation(scenario, about, what) {
        const drivers = scenario.filter(({ of }) => (0,expression/* isDriver */.vu)(of));
        return this.tryOutcome(drivers, about, what);
    }
    /** The same, and it tries the scenario's values of the outputs that the statements mention. */
    tryOutcome(scenario, about, what) {
        const own = new Set((0,expression/* namesOf */.eZ)(about));
        // The panel gives any other driver its least value.
        const given = scenario.filter(({ of, value }) => own.has(of) || ((0,expression/* isDriver */.vu)(of) && value !== (0,expression/* rangeOf */.be)(of).min));
        return tryButton({ given, triggers: [] }, what);
    }
    /** Sets the panel to a situation in which all the rules apply. */
    tryRules(rules, what) {
        return tryButton({ given: [], triggers: rules.flatMap((rule) => this.#positions.get(rule) ?? []) }, what);
    }
}
function named({ id, place }) {
    return { id, line: place.line };
}
/** `what` tells it from the other buttons to a screen reader. */
function tryButton(setup, what) {
    return html `<button type="button" class="needs-script" data-setup="${pack(setup)}" aria-label="Try it: ${what}">Try it</button>`;
}

;// CONCATENATED MODULE: ./build/explain/exports/html/parts.js
// The small pieces that the page's sections share.



function badge(tone, words) {
    return html `<span class="badge ${tone}">${words}</span>`;
}
function heading(level, words) {
    return html `<h${level}>${words}</h${level}>`;
}
/** Each item is something that the search can find. */
function list(items) {
    return items.length > 0 && html `<ul>${items.map((item) => html `<li data-found>${item}</li>`)}</ul>`;
}
function folded(summary, body) {
    return html `<details><summary>${summary}</summary>${body}</details>`;
}
function entries(all) {
    const given = all.filter(([, values]) => values.length > 0);
    const rows = given.map(([term, values]) => html `<dt>${term}</dt>${values.map((it) => html `<dd>${it}</dd>`)}`);
    return given.length > 0 && html `<dl class="entries">${rows}</dl>`;
}
/** The author's own words, after whatever they are read under. */
function sentenceOf(statement, sentence = statement.sentence) {
    return html `${contextOf(statement).map((words) => html `<span class="context">${words}</span> `)}${sentence}`;
}
function noteText(typed) {
    return stretchesOf(typed).map(({ text, address }) => address === undefined ? text : html `<a href="${address}" rel="noreferrer">${text}</a>`);
}

;// CONCATENATED MODULE: ./build/explain/exports/html/cards.js
// A card for each requirement, guarantee, assumption and term.












const MOST_ITEMS_SHOWN = 5;
/** Of a card that stands right under one of the page's own headings. */
const TOP_LEVEL = 3;
const STATUS = {
    conflict: badge('bad', 'In conflict'),
    finding: badge('warn', 'Needs attention'),
    warning: badge('warn', 'Has a warning'),
    unfinished: badge('plain', 'Not fully checked'),
    clean: badge('plain', 'No findings'),
};
const STRENGTH = { must: false, should: badge('plain', 'A wish'), may: badge('plain', 'A permission') };
const JUDGEMENT = {
    proven: badge('good', 'Proven'),
    open: badge('bad', 'Not guaranteed'),
    vacuous: badge('warn', 'Proves nothing'),
};
const ROLES = {
    event: 'Happens',
    state: 'Is the case',
    input: 'Is given',
    output: 'The system decides',
};
function requirementCard({ requirement, status, findings, warnings, proves }, illustration, level, links) {
    const doubts = warnings.filter(checks_items/* isDisagreement */.ff);
    const cautions = warnings.filter((warning) => !(0,checks_items/* isDisagreement */.ff)(warning));
    const mark = status === 'warning' && doubts.length > 0 ? badge('warn', 'Open question') : STATUS[status];
    // An example of a plain sentence would only say it again, in words that are not its author's.
    const hasExamples = isExact(requirement) && strengthOf(requirement) === 'must';
    const canTry = !hasExamples && requirement.condition.kind !== 'constant';
    const button = canTry && links.tryRules([requirement], `a case in which ${requirement.id} applies`);
    return card(requirement, level, [STRENGTH[strengthOf(requirement)], mark, button], [
        ['To settle', told([...findings, ...doubts], links)],
        ['Warning', told(cautions, links)],
        ...noteEntries(requirement),
        ['Helps prove', proves.length > 0 ? [links.toEach(proves)] : []],
        ...(hasExamples && illustration ? exampleEntries(requirement, illustration, links) : []),
    ]);
}
/** A guarantee has no judgement if the check stopped before it. */
function guaranteeCard(guarantee, judgement, warnings, links) {
    const others = warnings.filter((warning) => warning !== judgement);
    return card(guarantee, TOP_LEVEL, judgement ? JUDGEMENT[judgement.status] : STATUS.unfinished, [
        ['Result', judgement ? [groundsOf(judgement, links)] : []],
        ['Warning', told(others, links)],
        ...noteEntries(guarantee),
    ]);
}
function assumptionCard(assumption, warnings, links) {
    return card(assumption, TOP_LEVEL, false, [['Warning', told(warnings, links)], ...noteEntries(assumption)]);
}
function termCard(of, links) {
    return html `<article class="card" data-found>
    <header>${heading(TOP_LEVEL, (0,common_text/* capitalised */.Iu)((0,phrasing/* termText */.aq)(of)))}</header>
    ${entries([
        ['Meaning', of.description ? [of.description] : []],
        ['Values', [html `${of.lifeCycle ? 'The system keeps' : ROLES[of.role]}: ${links.say((0,clauses/* typeText */.wQ)(of))}`]],
        ['Default', of.default === undefined ? [] : [(0,common_text/* capitalised */.Iu)((0,clauses/* bindingsText */.AZ)([{ of, value: of.default }]))]],
        ['Also called', of.synonyms?.map(({ wording }) => wording) ?? []],
        ...noteEntries(of),
    ])}
  </article>`;
}
function card(statement, level, marks, facts) {
    const anchor = anchorFor(statement);
    return html `<article class="card" id="${anchor}" data-found>
    <header>${heading(level, html `<a href="#${anchor}">${statement.id}</a>`)} ${marks}</header>
    <p class="sentence">${sentenceOf(statement)}</p>
    ${entries(facts)}
  </article>`;
}
function told(items, links) {
    const more = items.length - MOST_ITEMS_SHOWN;
    const shown = items.slice(0, MOST_ITEMS_SHOWN).map((item) => links.describe(item));
    return more > 0 ? [...shown, `And ${more} more.`] : shown;
}
function noteEntries(subject) {
    const { notes } = subject;
    const signatures = 'sentence' in subject ? (0,audit/* signaturesOf */.Rr)(subject) : [];
    const texts = (key) => (0,evidence_notes/* withKey */.iC)(notes, key).map(({ text }) => noteText(text));
    return [
        ['Why', texts('why')],
        ['Source', texts('source')],
        [
            'Confirmed',
            signatures.map(({ who, date, isCurrent }) => html `${noteText(who)}, on ${date} ${!isCurrent && badge('warn', 'Changed since')}`),
        ],
        [
            'Checked by',
            (0,evidence_notes/* checksOf */.tg)(notes).checks.map(({ verify, failsWhen }) => [
                html `<code>${(0,evidence_notes/* undressed */.Ad)(verify.text)}</code>`,
                failsWhen && html `, which fails when: ${noteText(failsWhen.text)}`,
            ]),
        ],
    ];
}
function exampleEntries(requirement, { accepted, rejected }, links) {
    const { id } = requirement;
    const allowed = accepted && [
        links.say(`${(0,explain_scenario/* describeScenario */._)(requirement, accepted)} `),
        links.trySituation(accepted, [requirement], `the case that ${id} allows`),
    ];
    const ruledOut = rejected && [
        links.say(`${(0,explain_scenario/* describeScenario */._)(requirement, rejected)} `),
        links.tryOutcome(rejected, [requirement], `the case that ${id} rules out`),
    ];
    return [
        ['Allows', allowed ? [allowed] : []],
        ['Rules out', ruledOut ? [ruledOut] : []],
    ];
}
function groundsOf(judgement, links) {
    const { guarantee } = judgement;
    if (judgement.status === 'open') {
        const button = links.trySituation(judgement.counterexample, [guarantee], `the case that breaks ${guarantee.id}`);
        return html `The requirements allow this: ${links.say((0,checks_guarantee/* counterexampleText */.io)(judgement))}. ${button}`;
    }
    const by = judgement.status === 'proven' ? judgement.by : [];
    return by.length > 0 ? html `It follows from ${links.toEach(by)}.` : links.say((0,checks_guarantee/* describeJudgement */.D6)(judgement));
}

;// CONCATENATED MODULE: ./build/explain/exports/html/chapters.js
// The spec's headings, as the page has them: chapters for the contents list, and parts within those.

function chaptersOf(spec, dossiers) {
    const placed = dossiers.map((dossier) => ({ id: dossier.requirement.id, place: dossier.requirement.place, dossier }));
    const title = titleOf(spec);
    const sections = bySection(spec, placed).map(({ trail, items }) => ({
        trail: trail[0]?.text === title ? trail.slice(1) : trail,
        dossiers: items.map(({ dossier }) => dossier),
    }));
    // A heading over all of them would make one chapter of the lot, so it is left out.
    const [first] = sections;
    const isShared = (depth) => sections.every(({ trail }) => trail.length > depth + 1 && trail[depth] === first?.trail[depth]);
    let depth = 0;
    while (first && isShared(depth))
        depth++;
    const runs = [];
    for (const { trail, dossiers: own } of sections) {
        const [head, ...inner] = trail.slice(depth);
        const part = { title: inner.map(({ text }) => text).join(' › ') || undefined, dossiers: own };
        const current = runs.at(-1);
        if (current && current.head === head)
            current.parts.push(part);
        else
            runs.push({ head, parts: [part] });
    }
    return runs.map(({ head, parts }, index) => ({
        anchor: `chapter_${index + 1}`,
        title: head?.text ?? (runs.length > 1 ? title : undefined),
        parts,
        dossiers: parts.flatMap((part) => part.dossiers),
    }));
}

;// CONCATENATED MODULE: ./build/explain/exports/html/life-cycles.js







/** Each value of a mode, with the moves out of it. */
function lifeCycleCard({ of, moves, unreachable, deadEnds }, links) {
    const { starts, ends = [] } = of.lifeCycle ?? {};
    const nameOf = (value) => (0,clauses/* valueText */.Ru)({ of, value });
    const entryOf = (value) => {
        const ways = moves
            .filter(({ from }) => from === value)
            .map(({ to, by }) => html `Becomes ${nameOf(to)}, by ${links.toEach(by)}.`);
        const stays = deadEnds.includes(value) ? badge('warn', 'No way out') : 'Stays as it is.';
        return [
            (0,common_text/* capitalised */.Iu)(nameOf(value)),
            [...(unreachable.includes(value) ? [badge('warn', 'Never reached')] : []), ...(ways.length > 0 ? ways : [stays])],
        ];
    };
    return html `<article class="card" data-found>
    <header>${heading(TOP_LEVEL, (0,common_text/* capitalised */.Iu)((0,phrasing/* nameText */.fh)(of)))}</header>
    ${starts !== undefined && html `<p>It starts as ${nameOf(starts)}${ends.length > 0 && `, and may end as ${(0,common_text/* listText */.so)(ends.map(nameOf), 'or')}`}.</p>`}
    ${entries(Array.from({ length: (0,expression/* rangeOf */.be)(of).max + 1 }, (_, value) => entryOf(value)))}
  </article>`;
}

// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(9229);
// EXTERNAL MODULE: ./build/model/times.js
var times = __webpack_require__(4948);
// EXTERNAL MODULE: ./build/values/quantity.js
var quantity = __webpack_require__(778);
// EXTERNAL MODULE: ./build/values/value.js
var values_value = __webpack_require__(5070);
;// CONCATENATED MODULE: ./build/explain/exports/html/number-field.js
// A number in the try-it panel's field is in its name's unit. Everywhere else it is in steps.







const PRECISIONS = Array.from({ length: 10 }, (_, index) => index + 1);
/** A time is typed in the smallest unit that the spec writes for it, so that 7 days is 7 and not 604800. */
function fieldType({ type }) {
    if (type.kind !== 'int' || !type.dense)
        return type;
    return { ...type, unit: (0,collections/* bestOf */.Ui)(type.dense.written, ({ unit }) => -(unit?.size ?? Infinity))?.unit ?? type.unit };
}
/** What may be typed: "0 to 5000", "any number of days". */
function fieldHint(of) {
    return (0,values_value/* valuesText */.kF)(fieldType(of));
}
function fieldLimits(of) {
    if ((0,times/* isClock */.$B)(of))
        return { min: '0', max: '', step: 'any' };
    const { min, max } = (0,expression/* rangeOf */.be)(of);
    return { min: fieldText({ of, value: min }), max: fieldText({ of, value: max }), step: fieldText({ of, value: 1 }) };
}
/** A time has only the digits that tell its step from the next. */
function fieldText({ of, value }) {
    if (Number.isNaN(value))
        return '';
    const type = fieldType(of);
    const exact = (0,values_value/* printValue */.jt)(type, value);
    if (type.kind !== 'int' || !type.dense)
        return exact;
    const rounded = PRECISIONS.map((digits) => String(Number(Number(exact).toPrecision(digits))));
    return rounded.find((text) => (0,quantity/* nearestStep */.Rn)(type, fieldBinding(of, text).value, Infinity) === value) ?? exact;
}
/** Text that is no value of the name gives `NaN`. */
function fieldBinding(of, text) {
    return { of, value: (0,values_value/* readValue */.wK)(fieldType(of), Number.parseFloat(text)) ?? NaN };
}
/** What to tell a reader who typed such text. */
function fieldFault({ of, value }) {
    if (!Number.isNaN(value))
        return undefined;
    const lead = `${capitalised(nameText(of))} must be`;
    if (isClock(of))
        return `${lead} ${expectedValue(fieldType(of))}.`;
    return fieldLimits(of).step === '1'
        ? `${lead} a whole number from ${fieldHint(of)}.`
        : `${lead} a number from ${fieldHint(of)}, in steps of ${amountText(of, 1)}.`;
}

;// CONCATENATED MODULE: ./build/explain/exports/html/panel.js
// The try-it panel's controls. src/page/ finds them by `data-driver` and by the ids here, and fills in the answer.






/** More conditions than this are grouped, and can be filtered. */
const MOST_IN_ONE_LIST = 10;
const INFERRED = 'Conditions were taken from the wording. Two may mean the same, or never be true together, and each triggers only the sentences that use its words.';
function panelOf({ declarations }, chapters, links) {
    const drivers = declarations.filter(expression/* isDriver */.vu);
    const controls = (names) => names.map((of) => html `<div data-found>${controlOf(of, links)}</div>`);
    const isLong = drivers.length > MOST_IN_ONE_LIST;
    const groups = [...groupsOf(isLong ? drivers : [], chapters)].map(([title, names]) => html `<details open data-group="${title}"><summary>${title}</summary>${controls(names)}</details>`);
    const filter = html `<div class="filter">
    <input type="text" id="filter" aria-label="Filter the conditions" placeholder="Filter ${drivers.length} conditions" autocomplete="off">
    <p id="filtered" class="quiet" aria-live="polite"></p>
    <a class="skip" href="#verdict">Skip to the answer</a>
  </div>`;
    return html `
    <noscript><p>This part needs JavaScript. The rest of the page does not.</p></noscript>
    <p class="needs-script">Describe a situation, and see what the requirements demand. ${drivers.some(expression/* isInferred */.UE) && INFERRED}</p>
    <div id="panel" class="panel needs-script">
      <div class="situation" role="group" aria-label="The situation">
        ${isLong && filter}
        <div id="drivers">
          ${isLong ? groups : controls(drivers)}
          ${drivers.length === 0 && html `<p class="quiet">These requirements have no conditions to set.</p>`}
        </div>
      </div>
      <div class="answer">
        <p id="verdict" role="status" tabindex="-1"></p>
        <div id="chosen" role="group" aria-label="The chosen conditions"></div>
        <div id="trial" role="region" aria-label="What applies" tabindex="0"></div>
      </div>
    </div>`;
}
/** Each condition goes under the first chapter that has it. With one chapter or none, they go by kind. */
function groupsOf(drivers, chapters) {
    const left = new Set(drivers);
    const groups = new Map();
    for (const { title = '', dossiers } of chapters.length > 1 ? chapters : [])
        for (const of of (0,expression/* namesOf */.eZ)(dossiers.map(({ requirement }) => requirement)))
            if (left.delete(of))
                (0,collections/* append */.BC)(groups, title, of);
    for (const of of left)
        (0,collections/* append */.BC)(groups, `${(0,common_text/* capitalised */.Iu)(of.role)}s`, of);
    return groups;
}
/** A browser must not put back the values of an earlier visit, which the answer would know nothing of. */
function controlOf(of, links) {
    const { index, type } = of;
    const label = (0,common_text/* capitalised */.Iu)((0,phrasing/* nameText */.fh)(of));
    const common = html `data-driver="${index}" autocomplete="off"`;
    switch (type.kind) {
        case 'bool':
            return html `<label class="switch"><input type="checkbox" ${common}> <span>${label}</span></label>`;
        case 'int': {
            const { min, max, step } = fieldLimits(of);
            return html `<label><span>${label} <span class="quiet">(${links.say(fieldHint(of))})</span></span>
        <input type="number" ${common} min="${min}" ${max && html `max="${max}"`} step="${step}" required></label>`;
        }
        case 'enum': {
            const options = type.enumeration.variants.map((variant, value) => html `<option value="${value}">${variant}</option>`);
            return html `<label for="driver_${index}">${label}</label><select id="driver_${index}" ${common}>${options}</select>`;
        }
    }
}

// EXTERNAL MODULE: ./build/analysis/evidence/decisions.js
var evidence_decisions = __webpack_require__(9244);
// EXTERNAL MODULE: ./build/checks/conflict/words.js
var words = __webpack_require__(1078);
// EXTERNAL MODULE: ./build/explain/kinds.js
var kinds = __webpack_require__(6491);
// EXTERNAL MODULE: ./build/checks/conflict/options.js
var conflict_options = __webpack_require__(8781);
;// CONCATENATED MODULE: ./build/explain/exports/html/options.js
// The ways out of a conflict.





const MOST_OPTIONS_UNFOLDED = 2;
function waysOut(conflict, links) {
    const { question } = (0,words/* explainConflict */.C5)(conflict);
    const options = (0,conflict_options/* optionsOf */.c)(conflict).map((repair) => optionOf(conflict, repair, links));
    const rest = options.slice(MOST_OPTIONS_UNFOLDED);
    if (options.length === 0)
        return html `<p><strong>${question}</strong></p>`;
    return html `<p><strong>${question}</strong> Any one of these clears the clash.</p>
    <ul class="options">${options.slice(0, MOST_OPTIONS_UNFOLDED)}</ul>
    ${rest.length > 0 && folded((0,common_text/* counted */.hS)(rest.length, 'more option'), html `<ul class="options">${rest}</ul>`)}`;
}
function optionOf(conflict, repair, links) {
    const effects = (0,words/* describeEffects */.QG)(repair).join(' ');
    const reworded = 'member' in repair && 'sentence' in repair && sentenceOf(repair.member, repair.sentence);
    return html `<li>${links.say((0,words/* describeRepair */.D$)(conflict, repair), conflict.members)}
    ${reworded && html `<p class="sentence"><span class="quiet">It would read:</span> ${reworded}</p>`}
    ${effects !== '' && html `<p class="quiet">${links.say(effects, conflict.members)}</p>`}</li>`;
}

;// CONCATENATED MODULE: ./build/explain/exports/html/questions.js










/** Beyond this many, conflicts get one line each, and so do questions. */
const MOST_IN_FULL = 50;
const MOST_LINES_UNFOLDED = 10;
/** The warnings that ask whether two requirements disagree. */
function doubtsOf({ warnings }) {
    return warnings.flatMap((warning) => ((0,checks_items/* isDisagreement */.ff)(warning) ? warning : []));
}
function questionsOf(analysis, links) {
    const { spec, findings, warnings, stopped } = analysis;
    const conflicts = findings.filter((finding) => finding.kind === 'conflict');
    const others = findings.filter((finding) => finding.kind !== 'conflict');
    const doubts = doubtsOf(analysis);
    const decisions = (0,evidence_decisions/* decisionsOf */.b)(conflicts).map((decision) => links.say((0,words/* describeDecision */.K5)(decision, conflicts.length)));
    const hasCard = new Set([...spec.requirements, ...spec.guarantees, ...spec.assumptions]);
    const remarks = warnings.filter((warning) => !concernedBy(warning).some((subject) => hasCard.has(subject)));
    const brief = (item) => html `${links.describe(item)} ${tryDisagreement(item, links)}`;
    const isEmpty = findings.length + doubts.length === 0;
    return html `
    ${isEmpty && html `<p>${stopped ? 'The check did not finish, so there may be some.' : 'The check found none.'}</p>`}
    ${decisions.length > 0 && foldedList('Decide these first', decisions)}
    ${conflicts.slice(0, MOST_IN_FULL).map((conflict) => conflictCard(conflict, links))}
    ${group('The other conflicts', conflicts.slice(MOST_IN_FULL).map(brief))}
    ${doubts.slice(0, MOST_IN_FULL).map((doubt) => doubtCard(doubt, links))}
    ${group('The other questions', doubts.slice(MOST_IN_FULL).map(brief))}
    ${[...new Set(others.map(({ kind }) => kind))].map((kind) => group((0,kinds/* rubricOf */.P)(kind).heading, others.filter((it) => it.kind === kind).map((it) => findingLine(it, links))))}
    ${group('Also worth knowing', remarks.map((remark) => links.describe(remark)))}`;
}
function group(title, items) {
    const rest = items.slice(MOST_LINES_UNFOLDED);
    const more = rest.length > 0 && foldedList(`${rest.length} more`, rest);
    return (items.length > 0 && html `<div data-group><h3>${title}</h3>${list(items.slice(0, MOST_LINES_UNFOLDED))}${more}</div>`);
}
/** The search opens it. */
function foldedList(summary, items) {
    return html `<details data-group><summary>${summary}</summary>${list(items)}</details>`;
}
function conflictCard(conflict, links) {
    const { members } = conflict;
    const { headline, when, demands, example } = (0,words/* explainConflict */.C5)(conflict);
    const reasons = members.map((member, i) => html `<li>${links.to(member)} demands that ${links.say(demands[i] ?? '')}.</li>`);
    const working = html `<ul>${reasons}</ul>${example !== '' && html `<p>For example: ${links.say(example)}.</p>`}`;
    return html `<article class="card bad" data-found>
    <header><h3>${links.say(headline, members)}</h3>${badge('bad', 'Conflict')}</header>
    <p class="with-button"><span>This happens ${links.say(when)}.</span> ${tryDisagreement(conflict, links)}</p>
    ${membersList(conflict, links)}
    ${waysOut(conflict, links)}
    ${members.every(isExact) && folded('Why they clash', working)}
  </article>`;
}
function doubtCard(doubt, links) {
    const members = (0,checks_items/* membersOf */.lS)(doubt);
    return html `<article class="card warn" data-found>
    <header><h3>${links.say(`${(0,clauses/* idsText */.we)(members)} may disagree`, members)}</h3>${badge('warn', 'Question')}</header>
    <p class="with-button"><span>${links.describe(doubt)}</span> ${tryDisagreement(doubt, links)}</p>
    ${membersList(doubt, links)}
  </article>`;
}
function membersList(item, links) {
    const rows = (0,checks_items/* membersOf */.lS)(item).map((member) => html `<li><strong>${links.to(member)}</strong> ${sentenceOf(member)}</li>`);
    return html `<ul class="members">${rows}</ul>`;
}
function tryDisagreement(item, links) {
    const members = (0,checks_items/* membersOf */.lS)(item);
    const hasConditions = members.some(({ condition }) => condition.kind !== 'constant');
    if (item.kind !== 'conflict')
        return hasConditions && links.tryRules(members, `the question about ${(0,clauses/* idsText */.we)(members)}`);
    const { headline } = (0,words/* explainConflict */.C5)(item);
    return members.every(isExact)
        ? links.trySituation(item.situation, members, headline)
        : links.tryRules(members, headline);
}
function findingLine(finding, links) {
    const scenario = finding.kind === 'guarantee' ? finding.counterexample : 'situation' in finding ? finding.situation : [];
    return html `${links.describe(finding)} <span class="quiet">${links.say((0,checks_items/* adviceFor */.cp)(finding), (0,checks_items/* membersOf */.lS)(finding))}</span>
    ${scenario.length > 0 && links.trySituation(scenario, (0,checks_items/* membersOf */.lS)(finding), (0,checks_items/* describe */.q0)(finding))}`;
}

;// CONCATENATED MODULE: ./build/explain/exports/html/style.js
const STYLE = `
:root {
  color-scheme: light dark;
  --paper: #faf9f6; --card: #fff; --ink: #1d2329; --quiet: #59626c; --line: #dcdad3; --link: #14549c; --plain-wash: #efeee9;
  --bad: #a3231b; --bad-wash: #fcecea; --warn: #7a4f00; --warn-wash: #fcf2d9; --good: #1b6437; --good-wash: #e4f4e9;
  --bar: 3.5rem; --target: 2.75rem;
  --serif: Charter, "Bitstream Charter", "Sitka Text", Cambria, Georgia, serif;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --paper: #15181c; --card: #1d2126; --ink: #e7e9ec; --quiet: #a3abb5; --line: #363c44; --link: #8fbef5; --plain-wash: #292e35;
    --bad: #ffaaa2; --bad-wash: #40201e; --warn: #f0c96b; --warn-wash: #382d12; --good: #8edba8; --good-wash: #16321f;
  }
}
.bad { --tone: var(--bad); --wash: var(--bad-wash); }
.warn { --tone: var(--warn); --wash: var(--warn-wash); }
.good { --tone: var(--good); --wash: var(--good-wash); }
.plain { --tone: var(--quiet); --wash: var(--plain-wash); }

* { box-sizing: border-box; }
[hidden], html:not(.has-script) .needs-script { display: none !important; }
html { scroll-padding-top: calc(var(--bar) + .5rem); }
body { margin: 0; padding: 0 .75rem 2rem; background: var(--paper); color: var(--ink); font: 1rem/1.45 system-ui, sans-serif; overflow-wrap: break-word; }
h1, h2 { font-family: var(--serif); line-height: 1.2; }
h1 { margin: .75rem 0 .5rem; font-size: 1.5rem; }
h2 { margin: 2.5rem 0 .75rem; padding-bottom: .3rem; border-bottom: 1px solid var(--line); font-size: 1.3rem; }
#questions h2 { margin-top: .75rem; }
h3, h4, h5 { margin: 1.25rem 0 .5rem; font-size: 1rem; }
.chapter > h3 { margin-top: 2rem; font: 700 1.2rem/1.3 var(--serif); }
p, ul { margin: .5rem 0; }
ul { padding-left: 1.25rem; }
li { margin: .35rem 0; }
a { color: var(--link); }
code { font-size: .9em; }
summary { padding: calc((var(--target) - 1.45em) / 2) 0; color: var(--link); cursor: pointer; }
:focus-visible { outline: 3px solid var(--link); outline-offset: 1px; }
.quiet, footer, dt, small { color: var(--quiet); }
.kicker { display: none; }
footer { margin-top: 3rem; padding-top: .5rem; border-top: 1px solid var(--line); font-size: .875rem; }

button, input, select { color: inherit; font: inherit; }
button { flex: none; min-width: var(--target); min-height: var(--target); padding: 0 .75rem; border: 1px solid var(--line); border-radius: .35rem; background: var(--card); color: var(--link); font-size: .875rem; white-space: nowrap; cursor: pointer; }
button:hover { border-color: var(--link); }
input:not([type=checkbox]), select { display: block; width: 100%; min-height: var(--target); padding: .3rem .6rem; border: 1px solid var(--quiet); border-radius: .35rem; background: var(--card); }
input::placeholder { color: var(--quiet); opacity: 1; }
input[type=number]:invalid { border-color: var(--bad); }

nav { z-index: 3; display: flex; align-items: center; gap: 1rem; margin: 0 -.75rem; padding: 0 .75rem; border-bottom: 1px solid var(--line); background: var(--paper); }
nav [role=search] { flex: 1; }
nav ul { margin: 0; padding: 0; list-style: none; }
nav li { margin: 0; }
nav a { display: block; padding: calc((var(--target) - 1.45em) / 2) 0; font-weight: 600; text-decoration: none; }
nav a:hover { text-decoration: underline; }
nav li li a { padding-left: .75rem; font-size: .9rem; font-weight: 400; }
#searched { margin: 0; font-weight: 600; }
#searched:not(:empty) { margin-top: 1rem; }
.is-searched section > p, .is-searched .figures { display: none; }
.is-searched section h2 { margin-top: 1rem; }

.verdict { margin: 0; padding: .5rem .75rem; border-radius: .5rem; background: var(--wash); color: var(--tone); font-weight: 600; }
.figures, .figures div { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 1.25rem; margin: .5rem 0 0; font-size: .875rem; }
.figures div { gap: .4rem; margin: 0; }
.figures dd { margin: 0; font-weight: 700; }
.badge { padding: .1rem .6rem; border-radius: 1rem; background: var(--wash); color: var(--tone); font-size: .8rem; font-weight: 600; white-space: nowrap; }
.context { padding: .05rem .4rem; border-radius: .25rem; background: var(--plain-wash); font: 600 .85rem system-ui, sans-serif; -webkit-box-decoration-break: clone; box-decoration-break: clone; }

.card, .panel { margin: .6rem 0; border: 1px solid var(--line); border-radius: .5rem; background: var(--card); }
.card { padding: .6rem .75rem; break-inside: avoid; }
.card.bad, .card.warn { border-left: 4px solid var(--tone); }
.card:target { outline: 2px solid var(--link); }
.card header { display: flex; flex-wrap: wrap; align-items: center; gap: .25rem .5rem; }
.card header > :first-child { min-width: 0; margin: 0 auto 0 0; }
.sentence, .members { font: 1.05rem/1.4 var(--serif); }
.sentence { margin: .25rem 0; }
.with-button { display: flex; justify-content: space-between; align-items: start; gap: .75rem; }
.with-button span { min-width: 0; }
.members, .options, .answer ul { padding: 0; list-style: none; }
.members strong, .sentence .quiet { font: 600 .9rem system-ui, sans-serif; }
.options li { padding: .4rem .6rem; border-radius: .35rem; background: var(--paper); font-size: .925rem; }
.options p { margin: .2rem 0 0; }
.entries { margin: .25rem 0 0; font-size: .925rem; }
.entries dt { margin-top: .4rem; }
.entries dd { margin: 0; }

/* The panel is never taller than the window, and its halves scroll by themselves. */
.panel { --room: calc(100dvh - var(--bar) - 1rem); display: flex; flex-direction: column-reverse; }
.situation, .answer { display: flex; flex-direction: column; min-width: 0; }
.situation { max-height: calc(var(--room) * .42); }
.answer { position: sticky; top: var(--bar); z-index: 2; height: calc(var(--room) * .58); padding: .5rem .5rem 0; border-bottom: 2px solid var(--line); border-radius: .5rem .5rem 0 0; background: var(--card); }
#drivers, #trial, #chosen { overflow-y: auto; }
#drivers { padding: 0 .75rem .75rem; }
#drivers summary { color: var(--quiet); font-size: .875rem; font-weight: 700; }
.filter { padding: .5rem .75rem 0; }
.filter p { margin: .25rem 0 0; font-size: .875rem; }
.skip:not(:focus) { position: absolute; clip-path: inset(50%); }
label { display: block; padding-top: .5rem; }
.switch { display: flex; align-items: center; gap: .6rem; min-height: var(--target); padding: .2rem 0; }
.switch span { min-width: 0; }
.switch input { flex: none; width: 1.5rem; height: 1.5rem; margin: 0; accent-color: var(--link); }
#chosen { display: flex; flex: none; flex-wrap: wrap; gap: .25rem; max-height: calc(var(--room) * .24); margin-top: .4rem; padding: 2px; }
#chosen button { max-width: 100%; padding-inline: .5rem; line-height: 1.2; text-align: left; white-space: normal; }
#chosen .chip { background: var(--plain-wash); color: var(--ink); }
#chosen .chip::after { content: " ×"; color: var(--quiet); }
#chosen p { margin: 0; }
#trial { flex: 1; padding: 0 .25rem .5rem; }
#trial h3, #trial summary { margin: .75rem 0 .25rem; color: var(--quiet); font-size: .875rem; font-weight: 700; }
#trial summary { margin: 0; }
#trial .quiet { display: block; font-size: .875rem; }

@media screen and (width < 64rem) {
  .has-script nav { position: sticky; top: 0; height: var(--bar); }
  #contents > ul { max-height: 30vh; overflow-y: auto; }
  .has-script #contents > ul { position: absolute; inset: 100% 0 auto; max-height: calc(100dvh - var(--bar)); padding: 0 .75rem; border-bottom: 1px solid var(--line); background: var(--card); }
}
@media (width >= 44rem) {
  body { padding-inline: 1.5rem; }
  nav { margin-inline: -1.5rem; padding-inline: 1.5rem; }
  h1 { font-size: 1.9rem; }
  .card { padding: .75rem 1.25rem; }
  .entries { display: grid; grid-template-columns: 6.5rem minmax(0, 1fr); align-items: baseline; gap: .3rem 1rem; }
  .entries dt { grid-column: 1; margin: 0; }
  .entries dd { grid-column: 2; }
  .panel { display: grid; grid-template-columns: minmax(0, 2fr) minmax(0, 3fr); align-items: start; }
  .situation, .answer { height: auto; max-height: var(--room); }
  .situation { align-self: stretch; border-right: 1px solid var(--line); }
  .answer { padding: .75rem .75rem 0; border: 0; }
}
@media screen and (width >= 64rem) {
  :root { --bar: 0rem; }
  body { display: grid; grid-template-columns: 15rem minmax(0, 58rem); grid-template-rows: auto 1fr auto; justify-content: center; column-gap: 2.5rem; }
  nav { position: sticky; top: 0; display: block; grid-row: 1 / 4; height: 100vh; margin: 0; padding: 1.25rem .25rem; overflow-y: auto; border: 0; }
  nav summary { margin-top: .5rem; color: var(--quiet); }
  .kicker { display: block; margin: 1.25rem 0 -.6rem; color: var(--quiet); font-size: .8rem; font-weight: 600; letter-spacing: .07em; text-transform: uppercase; }
}
@media (width >= 64rem) and (not (any-pointer: coarse)) {
  :root { --target: 2rem; }
}
@media print {
  body { padding: 0; background: none; font-size: 10.5pt; }
  nav, button, #try-it { display: none; }
  h2, h3, h4 { break-after: avoid; }
  ::details-content { content-visibility: visible; }
}
`;

;// CONCATENATED MODULE: ./build/explain/exports/html/summary.js
// The verdict and the figures at the top of the page.





function summaryOf(analysis, dossiers) {
    const { spec, guarantees = [] } = analysis;
    const proven = guarantees.filter(({ status }) => status === 'proven').length;
    const confirmed = dossiers.filter(({ signatures }) => signatures.some(({ isCurrent }) => isCurrent)).length;
    const figure = (label, value) => html `<div><dt>${label}</dt><dd>${value}</dd></div>`;
    const [tone, verdict] = verdictOf(analysis);
    return html `<p class="verdict ${tone}">${verdict} ${(0,sentences/* describeStop */.Cw)(analysis)}</p>
    <dl class="figures">
      ${figure('Requirements', dossiers.length)} ${figure('Open questions', countQuestions(analysis))}
      ${spec.guarantees.length > 0 && figure('Guarantees proven', `${proven} of ${spec.guarantees.length}`)}
      ${dossiers.some(({ signatures }) => signatures.length > 0) && figure('Confirmed as written', `${confirmed} of ${dossiers.length}`)}
    </dl>`;
}
function countQuestions(analysis) {
    return analysis.findings.length + doubtsOf(analysis).length;
}
function verdictOf(analysis) {
    const { spec, findings, stopped } = analysis;
    const conflicts = findings.filter(({ kind }) => kind === 'conflict').length;
    if (conflicts > 0)
        return ['bad', `Some requirements contradict each other. The check found ${(0,common_text/* counted */.hS)(conflicts, 'conflict')}.`];
    if (stopped)
        return ['warn', 'These requirements were not checked in full.'];
    if (spec.requirements.length === 0)
        return ['warn', 'This file has no requirements, so nothing was checked.'];
    const [questions, unread] = [countQuestions(analysis), (0,sentences/* countUnread */.RX)(spec)];
    const consistent = unread > 0 || !spec.requirements.every(isExact)
        ? `No ${doubtsOf(analysis).length > 0 ? 'certain ' : ''}contradiction was found in the sentences that could be compared.`
        : `These requirements can all be kept, in every situation${spec.assumptions.length > 0 ? ' that the assumptions allow' : ''}.`;
    const reservations = [
        ...(questions > 0 ? [`The check raised ${(0,common_text/* counted */.hS)(questions, 'open question')}.`] : []),
        ...(unread > 0 ? [`${(0,common_text/* counted */.hS)(unread, 'sentence')} could not be read.`] : []),
    ];
    return [reservations.length > 0 ? 'warn' : 'good', [consistent, ...reservations].join(' ')];
}

;// CONCATENATED MODULE: ./build/explain/exports/html/page.js




















/** One file that loads nothing. `script` is the bundle of src/page/. */
function pageOf(analysis, illustrations, script) {
    const { spec } = analysis;
    const title = titleOf(spec);
    const dossiers = dossiersOf(analysis);
    const sections = sectionsOf(analysis, chaptersOf(spec, dossiers), illustrations).filter(({ body }) => body !== false);
    const policy = `default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(STYLE)}; base-uri 'none'`;
    return html `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}: review of the requirements</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<nav aria-label="Search and contents">
  <div class="needs-script" role="search">
    <input type="search" id="search" aria-label="Search the requirements" placeholder="Search" autocomplete="off">
  </div>
  <details id="contents" open><summary>Contents</summary><ul>${sections.map(contentsEntry)}</ul></details>
</nav>
<header>
  <p class="kicker">Review of the requirements</p>
  <h1>${title}</h1>
  ${summaryOf(analysis, dossiers)}
</header>
<main>
<p id="searched" aria-live="polite"></p>
${sections.map((section) => html `<section id="${section.id}" data-group><h2>${section.title}</h2>${section.body}</section>`)}
</main>
<footer>
  <p>Made by ears-review from ${(0,paths/* fileName */.Md)(spec.path)}. ${(0,sentences/* describeReading */.YB)(analysis)} The check compares the requirements with each
  other. It cannot tell whether they are the right ones, or whether a system keeps them, and it ran none of the commands named here.</p>
</footer>
<script type="application/json" id="rulebook">${new Markup(packRulebook(rulebookOf(analysis)))}</script>
<script type="module">${new Markup(script)}</script>
</body>
</html>
`.source;
}
function hashOf(source) {
    return `'sha256-${btoa(String.fromCharCode(...(0,sha2/* sha256 */.sc)((0,utils/* utf8ToBytes */.AI)(source))))}'`;
}
function sectionsOf(analysis, chapters, illustrations) {
    const { spec, warnings, guarantees = [], lifeCycles = [] } = analysis;
    const links = new Links(spec);
    const warningsOn = indexed(warnings, concernedBy);
    const judgements = new Map(guarantees.map((judgement) => [judgement.guarantee, judgement]));
    const cards = (lead, all) => all.length > 0 && [lead && html `<p>${lead}</p>`, all];
    return [
        { id: 'questions', title: 'Open questions', body: questionsOf(analysis, links) },
        { id: 'try-it', title: 'Try it', body: panelOf(spec, chapters, links) },
        {
            id: 'guarantees',
            title: 'Guarantees',
            body: cards('What the requirements are meant to ensure, taken together.', spec.guarantees.map((it) => guaranteeCard(it, judgements.get(it), warningsOn(it), links))),
        },
        {
            id: 'life-cycles',
            title: 'Life cycles',
            body: cards('Where no requirement moves it, each of these stays as it is.', lifeCycles.map((cycle) => lifeCycleCard(cycle, links))),
        },
        {
            id: 'requirements',
            title: 'Requirements',
            body: cards(false, chapters.map((chapter) => chapterOf(chapter, illustrations, links))),
            chapters,
        },
        {
            id: 'assumptions',
            title: 'Assumptions',
            body: cards('Situations that these rule out were not checked.', spec.assumptions.map((it) => assumptionCard(it, warningsOn(it), links))),
        },
        {
            id: 'terms',
            title: 'Terms',
            body: cards(false, spec.declarations.filter((of) => !(0,expression/* isInferred */.UE)(of) && !of.partOf).map((of) => termCard(of, links))),
        },
    ];
}
function chapterOf({ anchor, title, parts }, illustrations, links) {
    const partLevel = title === undefined ? TOP_LEVEL : TOP_LEVEL + 1;
    const titled = (level, words) => words !== undefined && heading(level, words);
    const body = parts.map((part) => {
        const level = part.title === undefined ? partLevel : partLevel + 1;
        const cards = part.dossiers.map((it) => requirementCard(it, illustrations.get(it.requirement), level, links));
        return html `<div class="part" data-group="${part.title}">${titled(partLevel, part.title)}${cards}</div>`;
    });
    return html `<div class="chapter" id="${anchor}" data-group="${title}">${titled(TOP_LEVEL, title)}${body}</div>`;
}
function contentsEntry({ id, title, chapters = [] }) {
    const inner = chapters.flatMap((chapter) => chapter.title === undefined
        ? []
        : html `<li><a href="#${chapter.anchor}">${chapter.title} ${markOf(chapter)}</a></li>`);
    return html `<li><a href="#${id}">${title}</a>${inner.length > 0 && html `<ul>${inner}</ul>`}</li>`;
}
function markOf({ dossiers }) {
    if (dossiers.some(({ status }) => status === 'conflict'))
        return badge('bad', 'Conflict');
    const isAsked = dossiers.some(({ findings, warnings }) => findings.length > 0 || warnings.some(checks_items/* isDisagreement */.ff));
    return isAsked && badge('warn', 'Question');
}

// EXTERNAL MODULE: ./build/explain/markdown.js
var markdown = __webpack_require__(6911);
;// CONCATENATED MODULE: ./build/explain/exports/kiro.js






/** The name of an included file stays part of an id, in a form that still reads as one. */
const FILE_IN_ID = /^(.*?)(?:\.ears)?(?:\.\w+)?#/;
const NEXT_STEP = /\s(?=(?:GIVEN|WHEN|THEN|AND|BUT|Given|When|Then|then|And|But)\b)/;
/** The spec in the layout and notation of Kiro's requirements.md. It invents no user stories. */
function kiroOf(spec) {
    const { path, inferred, declarations, assumptions, requirements, guarantees } = spec;
    const terms = inferred ? [] : declarations.filter(({ partOf }) => !partOf);
    const claims = (title, statements) => statements.length > 0 &&
        (0,markdown/* blocks */.Bv)(`## ${title}`, (0,markdown/* bullets */.e5)(statements.map(({ id, sentence }) => (0,markdown/* text */.Qq)(`${id}: ${sentence}`))));
    const document = (0,markdown/* blocks */.Bv)('# Requirements Document', '## Introduction', `${quotation(titleOf(spec))} has ${(0,common_text/* counted */.hS)(requirements.length, 'requirement')}, exported from ${(0,markdown/* code */.aY)(path)}.`, terms.length > 0 && '## Glossary', (0,markdown/* bullets */.e5)(terms.map((of) => `**${(0,markdown/* text */.Qq)((0,phrasing/* termText */.aq)(of))}** (${of.lifeCycle ? 'mode' : of.role}, ${(0,markdown/* text */.Qq)((0,clauses/* typeText */.wQ)(of))})${of.description && `: ${quotation(of.description)}`}`)), '## Requirements', ...bySection(spec, requirements).map(({ title, items }, index) => (0,markdown/* blocks */.Bv)(`### Requirement ${index + 1}`, title !== undefined && `**Topic:** ${quotation(title)}`, '#### Acceptance Criteria', items
        .map((requirement, position) => criterion(requirement, `${position + 1}. `))
        .join('\n')
        .trim())), claims('Assumptions', assumptions), claims('Guarantees', guarantees));
    return `${document}\n`;
}
/** In quotation marks, a "shall" is not taken for one more requirement. */
function quotation(words) {
    return (0,markdown/* text */.Qq)(`“${words.replace(/[“”]/g, '"')}”`);
}
function criterion(requirement, marker) {
    const { inference, notes } = requirement;
    const id = (0,markdown/* text */.Qq)(requirement.id.replace(FILE_IN_ID, (_, file) => `${upper(file.replace(/[^a-z\d]+/gi, '-'))}-`));
    const reasons = (0,evidence_notes/* withKey */.iC)(notes, 'why').map((note) => `why: ${(0,markdown/* text */.Qq)(note.text)}`);
    // A scenario's steps need have no "shall", and as one sentence they would no longer read as a requirement.
    if (inference?.scenario)
        return `\n##### ${id}\n\n${(0,markdown/* bullets */.e5)([...requirement.sentence.split(NEXT_STEP).map(markdown/* text */.Qq), ...reasons])}\n`;
    const sentence = inference ? plainSentence(requirement) : declaredSentence(requirement);
    return [`${marker}**${id}** ${(0,markdown/* text */.Qq)(sentence)}`, ...reasons].join(`\n${' '.repeat(marker.length)}- `);
}
/** Each name gets one wording throughout, since a reader without the vocabulary has only the words to go by. */
function declaredSentence(requirement) {
    const { clauses, response, slips, origin, layout } = requirement;
    const lead = `${clausesText(clauses)}${clauses.some(({ keyword }) => keyword === 'if') ? 'THEN ' : ''}THE SYSTEM`;
    const isSoft = slips.some(({ kind }) => kind === 'weak-verb' || kind === 'escape' || kind === 'hedge');
    // A "should" or an "if possible" is read as "shall", but an export must not promise more than its author did.
    if (isSoft)
        return shouted(`${lead} ${(0,common_text/* oneLine */.TN)(origin.passage.text.slice(layout.verb, origin.end))}`);
    // An output with no verb of its own stays the subject.
    if (requirement.freeText === '')
        return plainSentence(requirement);
    return shouted(`${lead} shall ${(0,phrasing/* responseText */.x)(response)}.`);
}
/** The author's words stay, since they are all that the meaning rests on. */
function plainSentence({ sentence, clauses, layout, system, inference }) {
    // The condition of an "unless" has no place in the layout either, and stands in the sentence already.
    const borrowed = inference?.borrowed.length ? clauses.slice(0, clauses.length - layout.clauses.length) : [];
    const named = sentence.replace(/^it\s/i, () => `the ${system} `);
    return clausesText(borrowed) + shouted(named.replace(/(?<=^|,\s)(?:while|when|if|where|then)\b/gi, upper));
}
function clausesText(clauses) {
    return clauses.map(({ keyword, condition }) => `${upper(keyword)} ${(0,phrasing/* conditionText */.D3)(condition)}, `).join('');
}
function shouted(sentence) {
    return sentence.replace(/\b(?:the system )?(?:shall|must)(?: not)?\b/i, (words) => upper(words).replace('MUST', 'SHALL'));
}
function upper(words) {
    return words.toUpperCase();
}

// EXTERNAL MODULE: ./build/lint/lint.js + 5 modules
var lint = __webpack_require__(987);
// EXTERNAL MODULE: ./build/cli/command.js
var command = __webpack_require__(3192);
// EXTERNAL MODULE: ./build/cli/files.js
var files = __webpack_require__(2566);
// EXTERNAL MODULE: ./build/cli/limits.js
var limits = __webpack_require__(2937);
// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(8288);
// EXTERNAL MODULE: ./build/cli/specs.js
var specs = __webpack_require__(2293);
// EXTERNAL MODULE: ./build/cli/write.js
var cli_write = __webpack_require__(2846);
;// CONCATENATED MODULE: ./build/cli/commands/export.js















/** Each gives text that ends in a line feed. */
const WRITERS = new Map([
    ['kiro', kiroOf],
    ['csv', (spec, checkpoint) => csvOf(analysisOf(spec, checkpoint))],
    ['gherkin', (spec, checkpoint) => gherkinOf(spec, illustrationsOf(spec, checkpoint))],
    [
        'html',
        async (spec, checkpoint) => {
            const { PAGE_SCRIPT } = await __webpack_require__.e(/* import() */ 716).then(__webpack_require__.bind(__webpack_require__, 4716));
            return pageOf(analysisOf(spec, checkpoint), illustrationsOf(spec, checkpoint), PAGE_SCRIPT);
        },
    ],
]);
const FORMATS = (0,common_text/* listText */.so)([...WRITERS.keys()], 'or');
const export_command = {
    synopsis: '[--json] SPEC --format FORMAT [--out FILE] [--time-limit SECONDS]',
    description: 'Prints the spec for other readers and tools. It exits 0 whatever the findings, so use lint as the gate.',
    operands: command/* ONE_OPERAND */.VC,
    flags: {
        format: { value: 'FORMAT', help: FORMATS },
        out: { value: 'FILE', help: 'Write this file instead, in place of any that is there' },
        ...limits/* TIME_LIMIT_FLAG */.T,
    },
    async run(invocation) {
        const [format = '', given = '-'] = [invocation.valueOf('format'), invocation.valueOf('out')];
        const write = WRITERS.get(format);
        if (!write)
            throw new command/* UsageError */.eb(`--format must be ${FORMATS}${format && `, not "${format}"`}`);
        if (given === '')
            throw new command/* UsageError */.eb('--out needs the name of a file');
        const out = given === '-' ? undefined : (0,files/* pathOf */.XM)(given);
        const { spec, checkpoint } = (0,specs/* openSpec */.Is)(invocation);
        if (out !== undefined && [...spec.files.keys()].some((path) => (0,files/* isSameFile */.Dl)(path, out)))
            throw command/* BadInput */.kp.about(out, 'This file is part of the spec, and the export would overwrite it. Choose another name.');
        const text = await write(spec, checkpoint);
        if (out !== undefined)
            (0,cli_write/* replaceFile */.f)(out, text);
        const notes = spec.remarks.flatMap(({ kind, place: { path, line } }) => kind === 'unread'
            ? `${path}:${line}: This could not be read as a requirement, so it is not exported as one.`
            : []);
        if (invocation.json)
            (0,output/* printJson */.Q2)({ ok: true, spec: spec.path, format, out: out ?? '', notes, text });
        else {
            const done = out && (0,terminal/* plain */.pj)(`Wrote ${out}: ${(0,common_text/* counted */.hS)(spec.requirements.length, 'requirement')}.`);
            (0,output/* printLines */.tj)([done ?? text.slice(0, -1)]);
            (0,output/* printErrors */.fi)(notes.map(terminal/* plain */.pj));
        }
        return 0;
    },
};
function analysisOf(spec, checkpoint) {
    try {
        const analysis = (0,lint/* lintWhole */.bg)(spec, checkpoint);
        // Lint keeps what it found before the time limit. An export is passed on without its exit code, so it fails instead.
        checkpoint();
        return analysis;
    }
    catch (error) {
        throw error instanceof waivers/* BadWaivers */.Ju ? new command/* BadInput */.kp(error.mistakes) : error;
    }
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


/***/ })

};
;