"use strict";
exports.id = 466;
exports.ids = [466];
exports.modules = {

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

/***/ 7466:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ export_command)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./build/analysis/evidence/waivers.js
var waivers = __webpack_require__(4996);
// EXTERNAL MODULE: ./build/solver/solver.js + 10 modules
var solver = __webpack_require__(8719);
// EXTERNAL MODULE: ./build/analysis/assumptions.js
var assumptions = __webpack_require__(1683);
// EXTERNAL MODULE: ./build/analysis/problem.js + 2 modules
var analysis_problem = __webpack_require__(6920);
;// CONCATENATED MODULE: ./build/analysis/illustrations.js



/** Scenarios give every name a value until names times requirements would pass this. Then they keep to their own names. */
const MOST_VALUES = 200_000;
function hasWholeIllustrations({ declarations, requirements }) {
    return declarations.length * requirements.length <= MOST_VALUES;
}
/** Throws `NoSituation` if the assumptions allow nothing. */
function illustrationsOf(spec, checkpoint) {
    const problem = new analysis_problem/* Problem */.AF(spec, checkpoint);
    (0,assumptions/* requireSomeSituation */.c)(problem);
    const world = spec.assumptions.map((assumption) => problem.ruleOf(assumption).kept);
    const rules = spec.requirements.map((requirement) => problem.ruleOf(requirement));
    const lawful = new solver/* Solver */.O(checkpoint, [...world, ...rules.map(({ kept }) => kept)]);
    const isWhole = hasWholeIllustrations(spec);
    return new Map(rules.map((rule) => {
        const names = isWhole ? spec.declarations : rule.names;
        const lawless = isWhole ? new solver/* Solver */.O(checkpoint, world) : problem.solverFor([rule]);
        const accepted = problem.least(lawful, names, rule.condition);
        return [rule.statement, { accepted, rejected: problem.least(lawless, names, rule.broken) }];
    }));
}

// EXTERNAL MODULE: ./build/analysis/lint.js + 5 modules
var lint = __webpack_require__(8605);
// EXTERNAL MODULE: ./node_modules/csv-stringify/lib/sync.js + 7 modules
var sync = __webpack_require__(6789);
// EXTERNAL MODULE: ./build/analysis/evidence/fingerprint.js
var fingerprint = __webpack_require__(4613);
// EXTERNAL MODULE: ./build/explain/sentences.js
var sentences = __webpack_require__(4482);
// EXTERNAL MODULE: ./build/explain/terminal.js
var terminal = __webpack_require__(9782);
// EXTERNAL MODULE: ./build/analysis/evidence/audit.js + 1 modules
var audit = __webpack_require__(9412);
// EXTERNAL MODULE: ./build/analysis/evidence/notes.js
var evidence_notes = __webpack_require__(460);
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
            reasons: (0,evidence_notes/* withKey */.iC)(notes, 'why').map(readable),
            sources: (0,evidence_notes/* withKey */.iC)(notes, 'source').map(readable),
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
    if (item.kind === 'conflict')
        return item.members;
    if (item.kind === 'exception')
        return [item.rule, item.exception];
    if (item.kind === 'waived')
        return (0,waivers/* subjectsOf */.Z6)(item.item);
    return (0,waivers/* isWaivable */.uF)(item) ? (0,waivers/* subjectsOf */.Z6)(item) : [];
}
function indexed(items, keysOf) {
    const lists = new Map();
    for (const item of items)
        for (const key of keysOf(item))
            if (!lists.get(key)?.push(item))
                lists.set(key, [item]);
    return (key) => lists.get(key) ?? [];
}
/** A note's text is as typed. This spells out its links and drops its bold marks. */
function readable({ text }) {
    return text.replace(/\[([^[\]]+)\]\(([^\s()[\]]+)\)/g, '$1 ($2)').replace(/\*\*([^*]+)\*\*/g, '$1');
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
    const lines = items.slice(0, MOST_ITEMS_IN_A_CELL).map((item) => `${item.kind}: ${(0,sentences/* describe */.q0)(item)}`);
    return more > 0 ? [...lines, `and ${more} more`] : lines;
}

// EXTERNAL MODULE: ./build/language/expression.js
var expression = __webpack_require__(4393);
// EXTERNAL MODULE: ./build/explain/scenario.js
var explain_scenario = __webpack_require__(5816);
// EXTERNAL MODULE: ./build/explain/words.js
var words = __webpack_require__(5033);
// EXTERNAL MODULE: ./build/language/search.js
var search = __webpack_require__(5671);
;// CONCATENATED MODULE: ./build/explain/exports/headings.js

/** The spec's top heading, or else its file's name. */
function titleOf({ files, path }) {
    const title = headingsOf(files.get(path)).find(({ level }) => level === 1);
    return title?.text ?? path.replace(/.*\//, '');
}
/** Runs of statements that stand under one heading. A heading that names a single statement, by its id, is passed over. */
function bySection({ files }, items) {
    const ids = new Set(items.map(({ id }) => id));
    const isSection = ({ text }) => !ids.has(text.replace(/^\[|[\]:.]*(?:\s.*)?$/g, ''));
    const headings = new Map([...files].map(([path, file]) => [path, headingsOf(file).filter(isSection)]));
    const sections = [];
    for (const item of items) {
        const inFile = headings.get(item.place.path) ?? [];
        const heading = inFile[(0,search/* lastAtMost */.fk)(inFile.length, (index) => inFile[index]?.line ?? 0, item.place.line)];
        const current = sections.at(-1);
        if (current && current.heading === heading)
            current.items.push(item);
        else
            sections.push({ heading, items: [item] });
    }
    return sections.map(({ heading, items: run }) => ({ title: heading?.text, items: run }));
}
function headingsOf(file) {
    const bodyStart = file?.frontMatter?.place.endLine ?? 0;
    let isInFence = false;
    return (file?.lines ?? []).flatMap((line, index) => {
        if (/^\s*(?:```|~~~)/.test(line))
            isInFence = !isInFence;
        const [, marks, words = ''] = isInFence || index < bodyStart ? [] : (/^ {0,3}(#{1,6})\s(.*)/.exec(line) ?? []);
        const text = words.replace(/[*`]/g, '').trim().replace(/ #+$/, '');
        return marks && text !== '' ? { line: index + 1, level: marks.length, text } : [];
    });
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
/** Names and variants are identifiers, so no cell needs escaping. */
function tableLines(bindings) {
    const rows = [
        ['name', 'value'],
        ...bindings.map((binding) => [binding.of.name, (0,words/* valueText */.Ru)(binding)]),
    ];
    const widthOf = (column) => rows.reduce((width, row) => Math.max(width, row[column].length), 0);
    const [names, values] = [widthOf(0), widthOf(1)];
    return rows.map(([name, value]) => `        | ${name.padEnd(names)} | ${value.padEnd(values)} |`);
}

// EXTERNAL MODULE: ./node_modules/@noble/hashes/sha2.js + 2 modules
var sha2 = __webpack_require__(5108);
// EXTERNAL MODULE: ./node_modules/@noble/hashes/utils.js
var utils = __webpack_require__(2565);
// EXTERNAL MODULE: ./build/language/phrasing.js
var phrasing = __webpack_require__(8501);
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

;// CONCATENATED MODULE: ./build/explain/exports/html/panel.js
// The try-it panel's controls. src/page/ finds them by `data-driver` and by the ids here, and fills in the answer.




const INFERRED = 'The conditions were taken from the wording, so some may never be true together. A clash here counts as a conflict only if it is listed above.';
function panelOf({ declarations, inferred }) {
    const controls = declarations.filter(expression/* isDriver */.vu).map(controlOf);
    return html `
    <noscript><p>This part needs JavaScript. The rest of the page does not.</p></noscript>
    <p class="needs-script">Describe a situation, and see what the requirements demand. ${inferred && INFERRED}</p>
    <div class="panel needs-script">
      <fieldset id="drivers">
        <legend>The situation</legend>
        ${controls.length > 0 ? controls : html `<p class="quiet">These requirements have no conditions to set.</p>`}
      </fieldset>
      <div class="answer"><p id="verdict" role="status" tabindex="-1"></p><div id="trial"></div></div>
    </div>`;
}
function controlOf(of) {
    const { index, type } = of;
    const label = (0,words/* capitalised */.Iu)((0,phrasing/* nameText */.fh)(of));
    switch (type.kind) {
        case 'bool':
            return html `<label class="switch"><input type="checkbox" data-driver="${index}"> <span>${label}</span></label>`;
        case 'int':
            return html `<label><span>${label} <span class="quiet">(${(0,words/* typeText */.wQ)(of)})</span></span>
        <input type="number" data-driver="${index}" min="${type.min}" max="${type.max}" step="1" required></label>`;
        case 'enum': {
            const options = type.enumeration.variants.map((variant, value) => html `<option value="${value}">${variant}</option>`);
            return html `<label for="driver-${index}">${label}</label><select id="driver-${index}" data-driver="${index}">${options}</select>`;
        }
    }
}

;// CONCATENATED MODULE: ./build/explain/exports/html/parts.js
// The small pieces that the page's sections share.


function badge(tone, words) {
    return html `<span class="badge ${tone}">${words}</span>`;
}
/** An id alone will not do, since a file with no declarations may repeat one. */
function anchorOf({ id, place }) {
    return `${id.replace(/[^\w.-]/g, '-')}-${place.line}`;
}
function linkTo(statement) {
    return html `<a href="#${anchorOf(statement)}">${statement.id}</a>`;
}
function linksTo(statements) {
    return statements.map((statement, index) => [index > 0 && ', ', linkTo(statement)]);
}
function list(items) {
    return items.length > 0 && html `<ul>${items.map((item) => html `<li>${item}</li>`)}</ul>`;
}
/** Sets the try-it panel to the drivers among the bindings. `what` tells it from the other buttons to a screen reader. */
function tryButton(bindings, what) {
    const situation = bindings.filter(({ of }) => (0,expression/* isDriver */.vu)(of)).map(({ of, value }) => [of.index, value]);
    return html `<button type="button" class="needs-script" data-situation="${JSON.stringify(situation)}" aria-label="Try it: ${what}">Try it</button>`;
}

// EXTERNAL MODULE: ./build/analysis/evidence/decisions.js
var evidence_decisions = __webpack_require__(2101);
// EXTERNAL MODULE: ./build/explain/conflict.js
var explain_conflict = __webpack_require__(6632);
// EXTERNAL MODULE: ./build/explain/evidence.js
var evidence = __webpack_require__(6855);
// EXTERNAL MODULE: ./build/explain/kinds.js
var kinds = __webpack_require__(6491);
;// CONCATENATED MODULE: ./build/explain/exports/html/questions.js








/** Beyond this many, conflicts get one line each. */
const MOST_CONFLICTS_IN_FULL = 50;
function questionsOf({ spec, findings, warnings, stopped }) {
    const conflicts = findings.filter((finding) => finding.kind === 'conflict');
    const others = findings.filter((finding) => finding.kind !== 'conflict');
    const decisions = (0,evidence_decisions/* decisionsOf */.b)(conflicts).map((decision) => (0,evidence/* describeDecision */.K5)(decision, conflicts.length));
    const rest = conflicts.slice(MOST_CONFLICTS_IN_FULL);
    const shownElsewhere = new Set([...spec.requirements, ...spec.guarantees]);
    const remarks = warnings.filter((warning) => !concernedBy(warning).some((subject) => shownElsewhere.has(subject)));
    return html `
    ${findings.length === 0 && html `<p>${stopped ? 'The check did not finish, so there may be some.' : 'The check found none.'}</p>`}
    ${decisions.length > 0 && html `<h3>Decide these first</h3>${list(decisions)}`}
    ${conflicts.slice(0, MOST_CONFLICTS_IN_FULL).map(conflictCard)}
    ${rest.length > 0 && html `<h3>The other conflicts</h3>${list(rest.map(question))}`}
    ${[...new Set(others.map(({ kind }) => kind))].map((kind) => html `<h3>${kinds/* KINDS */.G[kind].heading}</h3>${list(others.filter((it) => it.kind === kind).map(question))}`)}
    ${remarks.length > 0 && html `<h3>Also worth knowing</h3>${list(remarks.map(sentences/* describe */.q0))}`}`;
}
function guaranteeCard(judgement, warnings) {
    const { guarantee, status } = judgement;
    const mark = {
        proven: badge('good', 'Proven'),
        open: badge('bad', 'Not guaranteed'),
        vacuous: badge('warn', 'Proves nothing'),
    };
    return html `<article class="card" id="${anchorOf(guarantee)}">
    <header><h3>${guarantee.id}</h3>${mark[status]}</header>
    <p class="sentence">${guarantee.sentence}</p>
    <p>${groundsOf(judgement)}</p>
    ${list(warnings)}
  </article>`;
}
function groundsOf(judgement) {
    if (judgement.status === 'open') {
        const button = tryButton(judgement.counterexample, `the case that breaks ${judgement.guarantee.id}`);
        return html `The requirements allow this: ${(0,evidence/* counterexampleText */.io)(judgement)}. ${button}`;
    }
    const by = judgement.status === 'proven' ? judgement.by : [];
    return by.length > 0 ? html `It follows from ${linksTo(by)}.` : (0,evidence/* describeJudgement */.D6)(judgement);
}
function conflictCard(conflict) {
    const { headline, when, demands, example, question: asked } = (0,explain_conflict/* explainConflict */.C5)(conflict);
    const rows = conflict.members.map((member, i) => html `<tr><th scope="row">${linkTo(member)}</th><td>${member.sentence}</td><td>${demands[i]}</td></tr>`);
    const options = conflict.repairs.map((repair) => [
        (0,explain_conflict/* describeRepair */.D$)(conflict, repair),
        html ` <span class="quiet">${(0,explain_conflict/* describeEffects */.QG)(repair).join(' ')}</span>`,
    ]);
    return html `<article class="card bad">
    <header><h3>${headline}</h3>${badge('bad', 'Conflict')}</header>
    <p>This happens ${when}.</p>
    <table><thead><tr><td></td><th scope="col">Says</th><th scope="col">So here</th></tr></thead><tbody>${rows}</tbody></table>
    <p>${example !== '' && `For example: ${example}. `}${tryButton(conflict.situation, headline)}</p>
    <p><strong>${asked}</strong>${options.length > 0 && ' Each option was checked and clears this clash. Choose only one.'}</p>
    ${list(options)}
  </article>`;
}
function question(finding) {
    const situation = 'situation' in finding ? finding.situation : [];
    return html `${(0,sentences/* describe */.q0)(finding)} <span class="quiet">${(0,sentences/* adviceFor */.cp)(finding)}</span>
    ${situation.length > 0 && tryButton(situation, (0,sentences/* describe */.q0)(finding))}`;
}

;// CONCATENATED MODULE: ./build/explain/exports/html/requirements.js





const MOST_FINDINGS_SHOWN = 5;
const STATUS = {
    conflict: badge('bad', 'In conflict'),
    finding: badge('warn', 'Needs attention'),
    warning: badge('warn', 'Has a warning'),
    unfinished: badge('plain', 'Not fully checked'),
    clean: badge('good', 'No findings'),
};
function requirementCard(dossier, illustration) {
    const { requirement, status, reasons, sources, signatures, checks, findings, warnings, proves } = dossier;
    const { id, sentence } = requirement;
    const example = (scenario, what) => scenario
        ? [html `${(0,explain_scenario/* describeScenario */._)(requirement, scenario)} ${tryButton(scenario, `the case that ${id} ${what}`)}`]
        : [];
    const more = findings.length - MOST_FINDINGS_SHOWN;
    const facts = [
        [
            'To settle',
            [...findings.slice(0, MOST_FINDINGS_SHOWN).map(sentences/* describe */.q0), ...(more > 0 ? [`And ${more} more.`] : [])],
        ],
        ['Warning', warnings.map(sentences/* describe */.q0)],
        ['Why', reasons],
        ['Source', sources.map(words/* capitalised */.Iu)],
        [
            'Confirmed',
            signatures.map(({ who, date, isCurrent }) => html `${who}, on ${date} ${!isCurrent && badge('warn', 'Changed since')}`),
        ],
        [
            'Checked by',
            checks.map(({ command, failsWhen }) => html `<code>${command}</code>${!!failsWhen && `, which fails when: ${failsWhen}`}`),
        ],
        ['Helps prove', proves.length > 0 ? [linksTo(proves)] : []],
        ['Allows', example(illustration?.accepted, 'allows')],
        ['Rules out', example(illustration?.rejected, 'rules out')],
    ];
    return html `<article class="card" id="${anchorOf(requirement)}">
    <header><h3>${id}</h3>${STATUS[status]}</header>
    <p class="sentence">${sentence}</p>
    <dl>${facts.map(([term, values]) => values.length > 0 && html `<dt>${term}</dt>${values.map((value) => html `<dd>${value}</dd>`)}`)}</dl>
  </article>`;
}

;// CONCATENATED MODULE: ./build/explain/exports/html/rulebook.js
// How a spec travels to the page's script. Only names and statements go, and none of the file's other text.
const NOWHERE = { path: '', line: 0, endLine: 0 };
/** JSON that can stand inside a script element. In an expression, a name is its index. */
function packRulebook({ declarations, assumptions, requirements }) {
    const bare = ({ id, sentence, condition, response }) => ({ id, sentence, condition, response });
    const rulebook = { declarations, assumptions: assumptions.map(bare), requirements: requirements.map(bare) };
    return JSON.stringify(rulebook, (key, value) => {
        if (key === 'of')
            return value.index;
        return key === 'place' ? NOWHERE : key === 'notes' ? [] : value;
    }).replaceAll('<', '\\u003c');
}
function unpackRulebook(json) {
    const { declarations } = JSON.parse(json);
    const revived = JSON.parse(json, (key, value) => key === 'of' ? declarations[value] : value);
    return { ...revived, declarations };
}

;// CONCATENATED MODULE: ./build/explain/exports/html/style.js
const STYLE = `
:root {
  color-scheme: light dark;
  --paper: #faf9f6; --card: #fff; --ink: #1d2329; --quiet: #59626c; --line: #dcdad3; --link: #14549c;
  --bad: #a3231b; --bad-wash: #fcecea; --warn: #7a4f00; --warn-wash: #fcf2d9; --good: #1b6437; --good-wash: #e4f4e9;
  --serif: Charter, "Bitstream Charter", "Sitka Text", Cambria, Georgia, serif;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --paper: #15181c; --card: #1d2126; --ink: #e7e9ec; --quiet: #a3abb5; --line: #363c44; --link: #8fbef5;
    --bad: #ffaaa2; --bad-wash: #40201e; --warn: #f0c96b; --warn-wash: #382d12; --good: #8edba8; --good-wash: #16321f;
  }
}
.bad { --tone: var(--bad); --wash: var(--bad-wash); }
.warn { --tone: var(--warn); --wash: var(--warn-wash); }
.good { --tone: var(--good); --wash: var(--good-wash); }
.plain { --tone: var(--quiet); --wash: var(--paper); }

* { box-sizing: border-box; }
body {
  max-width: 58rem; margin: 0 auto; padding: 3rem 1.25rem; background: var(--paper); color: var(--ink);
  font: 1rem/1.55 system-ui, sans-serif; overflow-wrap: break-word;
}
h1, h2 { font-family: var(--serif); line-height: 1.2; }
h1 { margin: 0 0 1.25rem; font-size: 2.4rem; }
h2 { margin: 3rem 0 1rem; padding-bottom: .5rem; border-bottom: 1px solid var(--line); font-size: 1.6rem; }
h3 { margin: 1.5rem 0 .5rem; font-size: 1.05rem; }
p, ul { margin: .6rem 0; }
ul { padding-left: 1.25rem; }
li { margin: .35rem 0; }
a { color: var(--link); }
code { font-size: .9em; }
:focus-visible { outline: 3px solid var(--link); outline-offset: 2px; }
.quiet, footer, dt { color: var(--quiet); }
.kicker { color: var(--quiet); font-size: .8rem; font-weight: 600; letter-spacing: .07em; text-transform: uppercase; }
section .kicker { margin-top: 2rem; }
footer { margin-top: 3rem; padding-top: .5rem; border-top: 1px solid var(--line); font-size: .875rem; }
nav { display: flex; flex-wrap: wrap; gap: .4rem 1.5rem; }

.verdict { margin: 0; padding: .8rem 1rem; border-radius: .5rem; background: var(--wash); color: var(--tone); font-weight: 600; }
.figures { display: flex; flex-wrap: wrap; gap: 1rem 2.75rem; margin: 1.5rem 0; }
.figures dt { font-size: .875rem; }
.figures dd { margin: 0; font: 600 1.6rem/1.2 var(--serif); }
.badge { padding: .1rem .6rem; border-radius: 1rem; background: var(--wash); color: var(--tone); font-size: .8rem; font-weight: 600; white-space: nowrap; }

.card, .panel { margin: 1rem 0; border: 1px solid var(--line); border-radius: .5rem; background: var(--card); }
.card { padding: 1rem 1.25rem; break-inside: avoid; }
.card.bad { border-left: 4px solid var(--bad); }
.card:target { outline: 2px solid var(--link); }
.card header { display: flex; justify-content: space-between; align-items: baseline; gap: 1rem; }
.card h3 { min-width: 0; margin: 0; }
.sentence { font: 1.15rem/1.5 var(--serif); }
.card dl { display: grid; grid-template-columns: 6.5rem minmax(0, 1fr); gap: .3rem 1rem; margin: .75rem 0 0; font-size: .925rem; }
.card dt { grid-column: 1; }
.card dd { grid-column: 2; margin: 0; }
table { width: 100%; margin: .75rem 0; border-collapse: collapse; font-size: .925rem; }
th, td { padding: .5rem 1rem .5rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
td, .terms th { overflow-wrap: anywhere; }
thead th { color: var(--quiet); font-size: .8rem; }

button, input, select { color: inherit; font: inherit; }
button { padding: .1rem .6rem; border: 1px solid var(--line); border-radius: .35rem; background: none; color: var(--link); font-size: .825rem; white-space: nowrap; cursor: pointer; }
button:hover { border-color: var(--link); }
.panel { display: grid; grid-template-columns: minmax(0, 2fr) minmax(0, 3fr); }
fieldset { min-width: 0; max-height: 80vh; margin: 0; padding: 1.25rem; overflow-y: auto; border: 0; }
legend { float: left; width: 100%; padding: 0; margin-bottom: .25rem; font-weight: 700; }
label { display: block; clear: both; padding-top: .75rem; }
.switch { display: flex; align-items: start; gap: .6rem; }
.switch input { flex: none; width: 1.15rem; height: 1.15rem; margin: .2rem 0 0; accent-color: var(--link); }
input[type=number], select { display: block; width: 100%; margin-top: .25rem; padding: .4rem .6rem; border: 1px solid var(--quiet); border-radius: .35rem; background: var(--paper); }
input:invalid { border-color: var(--bad); }
.answer { padding: 1.25rem; border-left: 1px solid var(--line); }
.answer h3 { margin: 1.25rem 0 .25rem; color: var(--quiet); font-size: .875rem; }
.answer ul { padding: 0; list-style: none; }
.answer .quiet { display: block; font-size: .875rem; }
#verdict { scroll-margin-top: 8rem; }
html:not(.has-script) .needs-script { display: none; }

@media (max-width: 40rem) {
  body { padding-top: 1.5rem; }
  h1 { font-size: 1.9rem; }
  .panel, .card dl { display: block; }
  .card dt { margin-top: .5rem; }
  .answer { border-top: 1px solid var(--line); border-left: 0; }
}
@media print {
  body { max-width: none; padding: 0; background: none; font-size: 10.5pt; }
  nav, button, #try-it { display: none; }
  h2, h3 { break-after: avoid; }
}
`;

;// CONCATENATED MODULE: ./build/explain/exports/html/page.js














const ROLES = {
    event: 'Happens',
    state: 'Is the case',
    input: 'Is given',
    output: 'The system decides',
};
/** One file that loads nothing. `script` is the bundle of src/page/. */
function pageOf(analysis, illustrations, script) {
    const { spec } = analysis;
    const title = titleOf(spec);
    const dossiers = dossiersOf(analysis);
    const sections = [
        { id: 'questions', heading: 'Open questions', body: questionsOf(analysis) },
        { id: 'try-it', heading: 'Try it', body: panelOf(spec) },
        { id: 'guarantees', heading: 'Guarantees', body: guaranteesOf(analysis) },
        { id: 'requirements', heading: 'Requirements', body: requirementsOf(spec, dossiers, illustrations) },
        { id: 'assumptions', heading: 'Assumptions', body: assumptionsOf(spec) },
        { id: 'terms', heading: 'Terms', body: termsOf(spec) },
    ].filter(({ body }) => body !== false);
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
<header>
  <p class="kicker">Review of the requirements</p>
  <h1>${title}</h1>
  ${summaryOf(analysis, dossiers)}
  <nav aria-label="Sections">${sections.map(({ id, heading }) => html `<a href="#${id}">${heading}</a>`)}</nav>
</header>
<main>${sections.map(({ id, heading, body }) => html `<section id="${id}"><h2>${heading}</h2>${body}</section>`)}</main>
<footer>
  <p>Made by ears-review from ${spec.path}. ${(0,sentences/* describeReading */.YB)(analysis)} The check compares the requirements with each
  other. It cannot tell whether they are the right ones, or whether a system keeps them, and it ran none of the commands named here.</p>
</footer>
<script type="application/json" id="rulebook">${new Markup(packRulebook(spec))}</script>
<script type="module">${new Markup(script)}</script>
</body>
</html>
`.source;
}
function hashOf(source) {
    return `'sha256-${btoa(String.fromCharCode(...(0,sha2/* sha256 */.sc)((0,utils/* utf8ToBytes */.AI)(source))))}'`;
}
function summaryOf(analysis, dossiers) {
    const { findings, guarantees = [] } = analysis;
    const proven = guarantees.filter(({ status }) => status === 'proven').length;
    const confirmed = dossiers.filter(({ signatures }) => signatures.some(({ isCurrent }) => isCurrent)).length;
    const figure = (label, value) => html `<div><dt>${label}</dt><dd>${value}</dd></div>`;
    const [tone, verdict] = verdictOf(analysis);
    return html `<p class="verdict ${tone}">${verdict} ${(0,sentences/* describeStop */.Cw)(analysis)}</p>
    <dl class="figures">
      ${figure('Requirements', dossiers.length)} ${figure('Open questions', findings.length)}
      ${guarantees.length > 0 && figure('Guarantees proven', `${proven} of ${guarantees.length}`)}
      ${dossiers.some(({ signatures }) => signatures.length > 0) && figure('Confirmed as written', `${confirmed} of ${dossiers.length}`)}
    </dl>`;
}
function verdictOf({ spec, findings, stopped }) {
    const conflicts = findings.filter(({ kind }) => kind === 'conflict').length;
    if (conflicts > 0)
        return [
            'bad',
            `Some of these requirements contradict each other. The check found ${(0,words/* counted */.hS)(conflicts, 'conflict')}.`,
        ];
    if (stopped)
        return ['warn', 'These requirements were not checked in full.'];
    if (spec.requirements.length === 0)
        return ['warn', 'This file has no requirements, so nothing was checked.'];
    const consistent = spec.inferred || spec.remarks.some(({ kind }) => kind === 'unread')
        ? 'No contradiction was found in the sentences that could be compared.'
        : `These requirements can all be kept, in every situation${spec.assumptions.length > 0 ? ' that the assumptions allow' : ''}.`;
    if (findings.length === 0)
        return ['good', consistent];
    return ['warn', `${consistent} The check raised ${(0,words/* counted */.hS)(findings.length, 'other question')}.`];
}
function guaranteesOf({ guarantees = [], warnings }) {
    const cards = guarantees.map((judgement) => {
        const own = warnings.filter((warning) => warning !== judgement && concernedBy(warning).includes(judgement.guarantee));
        return guaranteeCard(judgement, own.map(sentences/* describe */.q0));
    });
    return cards.length > 0 && html `<p>What the requirements are meant to ensure, taken together.</p>${cards}`;
}
function requirementsOf(spec, dossiers, illustrations) {
    const placed = dossiers.map((dossier) => ({ id: dossier.requirement.id, place: dossier.requirement.place, dossier }));
    const sections = bySection(spec, placed);
    return sections.map(({ title, items }) => [
        sections.length > 1 && title !== undefined && html `<p class="kicker">${title}</p>`,
        items.map(({ dossier }) => requirementCard(dossier, illustrations.get(dossier.requirement))),
    ]);
}
function assumptionsOf({ assumptions }) {
    const items = assumptions.map(({ id, sentence }) => html `<strong>${id}</strong> ${sentence}`);
    return items.length > 0 && html `<p>Situations that these rule out were not checked.</p>${list(items)}`;
}
function termsOf({ declarations, inferred }) {
    if (inferred || declarations.length === 0)
        return false;
    const rows = declarations.map((of) => html `<tr><th scope="row">${(0,words/* capitalised */.Iu)((0,phrasing/* nameText */.fh)(of))}</th><td>${of.description}</td><td>${ROLES[of.role]}: ${(0,words/* typeText */.wQ)(of)}</td></tr>`);
    return html `<table class="terms">
    <thead><tr><th scope="col">Term</th><th scope="col">Meaning</th><th scope="col">Values</th></tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
}

// EXTERNAL MODULE: ./build/language/words.js
var language_words = __webpack_require__(3062);
// EXTERNAL MODULE: ./build/explain/markdown.js
var markdown = __webpack_require__(6911);
;// CONCATENATED MODULE: ./build/explain/exports/kiro.js






/** The name of an included file stays part of an id, in a form that still reads as one. */
const FILE_IN_ID = /^(.*?)(?:\.ears)?(?:\.\w+)?#/;
const NEXT_STEP = /\s(?=(?:GIVEN|WHEN|THEN|AND|BUT|Given|When|Then|then|And|But)\b)/;
/** The spec in the layout and notation of Kiro's requirements.md. It invents no user stories. */
function kiroOf(spec) {
    const { path, inferred, declarations, assumptions, requirements, guarantees } = spec;
    const terms = inferred ? [] : declarations;
    const claims = (title, statements) => statements.length > 0 &&
        (0,markdown/* blocks */.Bv)(`## ${title}`, (0,markdown/* bullets */.e5)(statements.map(({ id, sentence }) => (0,markdown/* text */.Qq)(`${id}: ${sentence}`))));
    const document = (0,markdown/* blocks */.Bv)('# Requirements Document', '## Introduction', `${quotation(titleOf(spec))} has ${(0,words/* counted */.hS)(requirements.length, 'requirement')}, exported from ${(0,markdown/* code */.aY)(path)}.`, terms.length > 0 && '## Glossary', (0,markdown/* bullets */.e5)(terms.map((of) => `**${(0,markdown/* text */.Qq)((0,phrasing/* nameText */.fh)(of))}** (${of.role}, ${(0,markdown/* text */.Qq)((0,words/* typeText */.wQ)(of))}): ${quotation(of.description)}`)), '## Requirements', ...bySection(spec, requirements).map(({ title, items }, index) => (0,markdown/* blocks */.Bv)(`### Requirement ${index + 1}`, title !== undefined && `**Topic:** ${quotation(title)}`, '#### Acceptance Criteria', items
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
        return shouted(`${lead} ${(0,language_words/* oneLine */.TN)(origin.passage.text.slice(layout.verb, origin.end))}`);
    return shouted(`${lead} shall ${(0,phrasing/* responseText */.x)(response)}.`);
}
/** The author's words stay, since they are all that the meaning rests on. */
function plainSentence({ sentence, clauses, layout, system }) {
    const borrowed = clauses.slice(0, clauses.length - layout.clauses.length);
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
const FORMATS = (0,words/* listText */.so)([...WRITERS.keys()], 'or');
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
        if (out !== undefined && [...spec.files.keys()].some((path) => isSameFile(path, out)))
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
            const done = out && (0,terminal/* plain */.pj)(`Wrote ${out}: ${(0,words/* counted */.hS)(spec.requirements.length, 'requirement')}.`);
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
function isSameFile(one, other) {
    try {
        const [a, b] = [(0,external_node_fs_.statSync)(one, { bigint: true }), (0,external_node_fs_.statSync)(other, { bigint: true })];
        return a.dev === b.dev && a.ino === b.ino;
    }
    catch {
        return false;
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
/* harmony import */ var _analysis_lint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8605);
/* harmony import */ var _language_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5695);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3192);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2566);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2937);






/** Reads the spec that an operand names. Throws `BadInput`. */
function loadSpec(operand = '', checkpoint) {
    const path = (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .pathOf */ .XM)(operand);
    const reading = (0,_language_read_js__WEBPACK_IMPORTED_MODULE_2__/* .readSpec */ .Ot)(path, (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readInput */ .R5)(path), { readFile: (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readerFor */ .d2)([path]), checkpoint });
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
    const [result] = (0,_analysis_lint_js__WEBPACK_IMPORTED_MODULE_1__/* .lintFiles */ .ji)([path], (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readerFor */ .d2)([path]), (0,_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .limitsOf */ .Af)(invocation));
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





/** Writes a file whole or not at all. One that exists keeps its permissions, and a link to it stays a link. */
function replaceFile(path, content) {
    const exists = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(path);
    const target = exists ? (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(path) : path;
    viaDraft(target, content, (draft) => {
        if (exists)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync)(draft, (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(target).mode);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(draft, target);
    });
}
/** Writes a new file whole or not at all. Returns false, and writes nothing, if the name is taken. */
function createFile(path, content) {
    let created = true;
    viaDraft(path, content, (draft) => {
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
    return created;
}
function viaDraft(path, content, publish) {
    const draft = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), `.${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(path).slice(0, 100)}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`);
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true });
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(draft, content, { flag: 'wx' });
            publish(draft);
        }
        finally {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(draft, { force: true });
        }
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


/***/ })

};
;