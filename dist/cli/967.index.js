"use strict";
exports.id = 967;
exports.ids = [967];
exports.modules = {

/***/ 3967:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ import_command)
});

// EXTERNAL MODULE: ./build/language/declared/statements.js + 1 modules
var declared_statements = __webpack_require__(4463);
// EXTERNAL MODULE: ./build/language/expression.js
var language_expression = __webpack_require__(4393);
// EXTERNAL MODULE: ./build/language/grammar/sentence.js + 5 modules
var grammar_sentence = __webpack_require__(1769);
// EXTERNAL MODULE: ./build/language/grammar/vocabulary.js
var vocabulary = __webpack_require__(9673);
// EXTERNAL MODULE: ./build/language/ids.js
var ids = __webpack_require__(3313);
// EXTERNAL MODULE: ./build/language/phrasing.js
var phrasing = __webpack_require__(8501);
// EXTERNAL MODULE: ./build/language/grammar/tokens.js
var tokens = __webpack_require__(7223);
// EXTERNAL MODULE: ./build/language/inferred/folding.js
var folding = __webpack_require__(6294);
// EXTERNAL MODULE: ./build/language/words.js
var words = __webpack_require__(3062);
;// CONCATENATED MODULE: ./build/language/import/names.js
// Turns inferred names into ones that can be declared: no two share a wording, and no wording looks like Markdown.




const LONGEST_PHRASE = 190;
/** Text that stays the same inside a quotation, a paragraph or a table's cell, and that ends no sentence. */
function harmless(text) {
    return (0,words/* oneLine */.TN)(text
        .replace(/[*`\\]|(?<![\p{L}\p{N}])_+|_+(?![\p{L}\p{N}])|[\p{Cf}\p{Cc}]/gu, ' ')
        .replace(/["“”„]/g, "'")
        .replace(/[[{]|<(?=[\w!/])/g, '(')
        .replace(/[\]}]|(?<=[\w/-])>/g, ')')
        .replace(/\||&(?=\S)/g, '/')
        .replace(/[.!?]+(?=\s|$)/g, ''));
}
class DeclarableNames {
    declarations = [];
    #made = new Map();
    #taken;
    /** Outputs that a requirement of another system sets, whose phrase must say whose they are. */
    #foreign = new Set();
    constructor(declarations, requirements) {
        this.#taken = new Set(declarations.map(({ name }) => name));
        for (const { system, response } of requirements) {
            for (const of of (0,language_expression/* namesIn */.wX)(response))
                if ((0,folding/* fold */.A)(of.inferredFrom?.subject ?? '') !== (0,folding/* fold */.A)(system))
                    this.#foreign.add(of);
        }
    }
    /** With a `qualifier`, it is another name, which only the requirements given that qualifier share. */
    of(inferred, qualifier) {
        const key = `${inferred.index} ${qualifier?.id ?? ''}`;
        const declaration = this.#made.get(key) ?? this.#declare(inferred, qualifier?.words ?? '');
        this.#made.set(key, declaration);
        return declaration;
    }
    #declare(inferred, qualifier) {
        const { role, type, description, place, as, inferredFrom } = inferred;
        const index = this.declarations.length;
        const subject = inferredFrom?.subject ?? '';
        let phrase = inferred.phrase ?? inferred.name;
        if (type.kind === 'bool' && this.#foreign.has(inferred))
            phrase = `ensure that ${subject && `${subject} will `}${phrase}`;
        phrase = harmless(`${shortened(phrase)} ${qualifier.slice(0, 60)}`);
        // A phrase that starts with a word of the grammar would take that word away from every sentence.
        if (/^(?:(?:not|never|and|or|true|false)\b|[\d(),;+=<>-])/i.test(phrase))
            phrase = `'${phrase}'`;
        const owner = harmless(subject).slice(0, 40).replace(/^the /, '');
        const unique = [phrase, `${phrase} (${owner})`].slice(0, owner ? 2 : 1).find((wording) => this.#claim(wording));
        const pattern = as?.split('{op} {value}').map(harmless).join(' {op} {value} ').trim();
        const hasPattern = pattern !== undefined && qualifier === '' && pattern.length < LONGEST_PHRASE && this.#claim(pattern);
        const declaration = {
            index,
            role,
            type,
            description,
            place,
            unwanted: false,
            notes: [],
            name: qualifier === '' ? inferred.name : `${inferred.name}___${index}`,
            phrase: unique ?? `${phrase} (${index + 1})`.trim(),
            ...(hasPattern && { as: pattern }),
        };
        this.declarations.push(declaration);
        return declaration;
    }
    #claim(wording) {
        const key = (0,tokens/* tokenize */.q)(wording).words.join(' ');
        const isFree = key !== '' && !this.#taken.has(key);
        this.#taken.add(key);
        return isFree;
    }
}
function shortened(phrase) {
    const cut = (0,tokens/* tokenize */.q)(phrase).starts[LONGEST_PHRASE / 2];
    return cut === undefined ? phrase : `${phrase.slice(0, cut)}…`;
}
function declarationText({ role, name, type, description, phrase = name, as }) {
    const typeText = type.kind === 'int' ? `Int ${type.min}..${type.max}` : 'Bool';
    return `${role} ${name}: ${typeText} "${description}" phrase "${phrase}"${as === undefined ? '' : ` as "${as}"`}`;
}

// EXTERNAL MODULE: ./build/language/declared/outline.js
var outline = __webpack_require__(4824);
// EXTERNAL MODULE: ./build/language/limits.js
var limits = __webpack_require__(1987);
// EXTERNAL MODULE: ./build/language/markdown/document.js + 64 modules
var markdown_document = __webpack_require__(6185);
// EXTERNAL MODULE: ./build/language/markdown/passage.js
var markdown_passage = __webpack_require__(4977);
;// CONCATENATED MODULE: ./build/language/import/page.js




/** The spec's file with each requirement replaced by its statement, and some paragraphs added under the title. */
function rewritten(spec, paragraphs, statements) {
    const { lines = [], frontMatter } = spec.files.get(spec.path) ?? {};
    const afterFrontMatter = frontMatter ? frontMatter.place.endLine + 1 : 0;
    const first = lines.findIndex((line, index) => index >= afterFrontMatter && line.trim() !== '');
    const isTitle = lines[first]?.startsWith('# ') && spec.requirements[0]?.place.line !== first + 1;
    const headLength = isTitle ? first + 1 : afterFrontMatter;
    const replacements = [...statements].map(([requirement, statement]) => replacementOf(requirement, statement));
    const body = withProseDisarmed(spec.path, replaced(lines, replacements), new Set(statements.values())).slice(headLength);
    const blocks = [lines.slice(0, headLength), ...paragraphs, body.slice(body.findIndex((line) => line.trim() !== ''))];
    return `${blocks
        .filter((block) => block.length > 0)
        .map((block) => block.join('\n'))
        .join('\n\n')}\n`;
}
function replacementOf({ origin: { passage, start, end }, place, inference }, statement) {
    const from = (0,markdown_passage/* positionOf */.df)(passage, start, 'before');
    const endOf = (line) => ({ line, column: (passage.lines[line - 1]?.length ?? 0) + 1 });
    if (passage.kind === 'heading') {
        return { from: endOf(from.line), to: endOf(from.line), text: `\n\n${statement}\n` };
    }
    const to = inference?.scenario ? endOf(place.endLine) : (0,markdown_passage/* positionOf */.df)(passage, end);
    const margin = passage.margins[from.line - passage.line] ?? 0;
    if (passage.kind === 'cell' || from.column === margin + 1)
        return { from, to, text: statement };
    const indent = passage.lines[from.line - 1]
        ?.slice(0, margin)
        .replace(/\[.\]\s*$/, '')
        .replace(/[^>\s]/g, ' ') ?? '';
    return { from, to, text: `\n${indent}${statement}` };
}
function replaced(lines, replacements) {
    let text = '';
    let position = { line: 1, column: 1 };
    for (const { from, to, text: replacement } of replacements) {
        const kept = (0,markdown_passage/* typedBetween */.DR)(lines, position, from);
        text += (replacement.startsWith('\n') ? kept.trimEnd() : kept) + replacement;
        position = to;
    }
    return (text + (0,markdown_passage/* typedBetween */.DR)(lines, position, { line: lines.length, column: Infinity })).split('\n');
}
/** Prose that starts like a statement is a mistake in a declared file, so it gets a dash in front. */
function withProseDisarmed(path, lines, statements) {
    const ids = new Set([...statements].map((statement) => statement.split(/:? /, 1)[0]));
    const sentences = new Set([...statements].map((statement) => statement.split(/\.(?: |$)/, 1)[0]));
    const dashes = (0,outline/* entriesOf */.M)((0,markdown_document/* documentOf */.l)(path, lines, limits/* NO_LIMIT */.kg), limits/* NO_LIMIT */.kg).flatMap((entry) => {
        const { kind, passage, start, end } = entry;
        const isOurs = 'id' in entry && ids.has(entry.id) && sentences.has(passage.text.slice(start, end).split(/\.(?:\s|$)/, 1)[0]);
        const at = (0,markdown_passage/* positionOf */.df)(passage, start, 'before');
        return kind === 'prose' || isOurs ? [] : [{ from: at, to: at, text: '— ' }];
    });
    return replaced(lines, dashes);
}

;// CONCATENATED MODULE: ./build/language/import/write.js
// Writes an inferred spec out as a declared one. Each requirement is replaced where it stands, so the prose is kept.








function declaredText(spec, { assumptions, narrowings, apart }, checkpoint) {
    const { requirements } = spec;
    const ids = uniqueIds(requirements);
    const names = new DeclarableNames(spec.declarations, requirements);
    const shared = (expression) => (0,language_expression/* withNames */.B1)(expression, (of) => names.of(of));
    const ownersByPartner = new Map();
    for (const [owner, partners] of apart) {
        for (const partner of [owner, ...partners])
            ownersByPartner.set(partner, [...(ownersByPartner.get(partner) ?? []), owner]);
    }
    const onOutputsOf = (owner, response) => {
        const id = ids.get(owner) ?? owner.id;
        const qualifier = { id, words: owner.inference?.proviso?.text ?? `as ${id} means it` };
        return (0,language_expression/* withNames */.B1)(response, (of) => names.of(of, qualifier));
    };
    const drafts = requirements.map((requirement) => {
        const more = (narrowings.get(requirement) ?? []).map((condition) => ({ keyword: 'while', condition }));
        const clauses = [...more, ...requirement.clauses].map(({ keyword, condition }) => ({
            keyword,
            condition: shared(condition),
        }));
        const own = (ownersByPartner.get(requirement) ?? []).map((owner) => onOutputsOf(owner, requirement.response));
        return {
            requirement,
            clauses,
            response: (0,language_expression/* allOf */.bn)(apart.has(requirement) ? own : [shared(requirement.response), ...own]),
        };
    });
    const assumed = assumptions.map(shared);
    const language = (0,declared_statements/* languageOf */.e)((0,vocabulary/* vocabularyOf */.YB)(names.declarations), checkpoint);
    const statements = new Map();
    for (const { requirement, clauses, response } of drafts) {
        checkpoint();
        const id = ids.get(requirement) ?? requirement.id;
        statements.set(requirement, `${id}${/\d/.test(id) ? '' : ':'} ${sentenceOf(requirement, clauses, response, language)}`);
    }
    const taken = new Set(ids.values());
    let number = 0;
    const assumptionLines = assumed.map((assumption) => {
        while (taken.has(`A${++number}`))
            ;
        const text = (0,phrasing/* conditionText */.D3)(assumption);
        const isFaithful = hasSameNames((0,grammar_sentence/* parseFragment */.oH)(language, text, 'claim'), assumption);
        return `A${number} Assume that ${isFaithful ? text : (0,phrasing/* conditionText */.D3)(byBareNames(assumption))}.`;
    });
    return { text: rewritten(spec, [names.declarations.map(declarationText), assumptionLines], statements), ids };
}
function uniqueIds(requirements) {
    const taken = new Set(requirements.map(({ id }) => id));
    const repeats = new Map();
    return new Map(requirements.map((requirement) => {
        const { id } = requirement;
        let count = repeats.get(id) ?? 0;
        while (count > 0 && taken.has(id + (0,ids/* letterOf */.UB)(count)))
            count++;
        repeats.set(id, count + 1);
        const unique = count > 0 ? id + (0,ids/* letterOf */.UB)(count) : id;
        taken.add(unique);
        return [requirement, unique];
    }));
}
/** In the author's words if they read back as they were meant, and otherwise in plainer ones. */
function sentenceOf(requirement, clauses, response, language) {
    const { id, system, inference, sentence } = requirement;
    const verb = inference?.firm.kind === 'constant' && !/^\d/.test(id) ? 'should' : 'shall';
    const write = (who, spell) => {
        const parts = clauses.map(({ keyword, condition }) => {
            const text = (0,phrasing/* conditionText */.D3)(spell(condition));
            return `${keyword === 'when' && text.startsWith('not ') ? 'while' : keyword} ${text}, `;
        });
        const then = clauses.some(({ keyword }) => keyword === 'if') ? 'then ' : '';
        const text = `${parts.join('')}${then}the ${who} ${verb} ${(0,phrasing/* responseText */.x)(spell(response))}.`;
        return text.charAt(0).toUpperCase() + text.slice(1);
    };
    const meant = (0,language_expression/* allOf */.bn)([...clauses.map(({ condition }) => condition), response]);
    const readsBack = (text) => {
        const parsed = (0,grammar_sentence/* parseRequirement */.pP)(language, text, { start: 0, end: text.length });
        return (parsed.ok &&
            parsed.end === text.length &&
            hasSameNames((0,language_expression/* allOf */.bn)([parsed.value.condition, parsed.value.response]), meant));
    };
    const who = harmless(system).replace(/^(?:an?|each|every|any)\s+/i, '');
    const text = [who, 'system'].map((name) => write(name, (expression) => expression)).find(readsBack) ??
        write('system', byBareNames);
    const saysMore = inference?.proviso !== undefined || inference?.topic !== undefined || requirement.clauses.length < clauses.length;
    return saysMore ? `${text} <!-- Was: ${harmless(sentence).replaceAll('--', '–')} -->` : text;
}
function hasSameNames(parsed, meant) {
    const listed = (expression) => [...(0,language_expression/* namesIn */.wX)(expression)].map(({ index }) => index).join();
    return parsed !== undefined && listed(parsed) === listed(meant);
}
function byBareNames(expression) {
    return (0,language_expression/* withNames */.B1)(expression, (of) => ({ ...of, phrase: undefined, as: undefined }));
}

// EXTERNAL MODULE: ./build/language/read.js + 9 modules
var read = __webpack_require__(5695);
// EXTERNAL MODULE: ./build/analysis/analyse.js + 17 modules
var analyse = __webpack_require__(1374);
// EXTERNAL MODULE: ./build/analysis/inferred/analyse.js
var inferred_analyse = __webpack_require__(5222);
// EXTERNAL MODULE: ./build/solver/components.js
var components = __webpack_require__(708);
// EXTERNAL MODULE: ./build/analysis/inferred/cases.js
var cases = __webpack_require__(4762);
// EXTERNAL MODULE: ./build/analysis/inferred/judge.js
var judge = __webpack_require__(8672);
// EXTERNAL MODULE: ./build/analysis/inferred/pairs.js
var pairs = __webpack_require__(258);
;// CONCATENATED MODULE: ./build/analysis/inferred/separate.js
// A declared spec holds every two rules against each other, and inference holds only some. To keep the same conflicts,
// each other pair is parted outright, by the first means that takes nothing else away.





function separationsOf(spec, conflicts, checkpoint) {
    const rules = spec.requirements.map(judge/* plainRuleOf */.cl);
    const partners = new Map();
    const witnesses = new Map(rules.map(({ requirement, conditions }) => [
        requirement,
        conditions.map((box) => new Map([...box].map(([of, { min }]) => [of, min]))),
    ]));
    for (const { members, situation } of conflicts) {
        for (const member of members) {
            (0,components/* append */.BC)(witnesses, member, new Map(situation.map(({ of, value }) => [of, value])));
            for (const other of members)
                if (other !== member)
                    (0,components/* append */.BC)(partners, member, other);
        }
    }
    const isSpared = sparing([...witnesses.values()].flat());
    const assumptions = new Map();
    const narrowings = new Map();
    const apart = new Map();
    const assume = (a, b, meetings) => {
        if (!meetings.every(isSpared) || isInside(a, b) || isInside(b, a))
            return false;
        for (const box of meetings)
            assumptions.set(keyOf(box), (0,language_expression/* negate */.ze)((0,cases/* expressionOf */.ez)(box)));
        return true;
    };
    const narrow = ({ requirement, conditions }, other) => {
        if (witnesses.get(requirement)?.some((witness) => other.conditions.some((box) => holdsIn(box, witness))))
            return false;
        const isGiven = (of, box) => conditions.every((own) => (0,cases/* liesWithin */.ZQ)(own, new Map([...box].filter(([name]) => name === of))));
        const extras = other.conditions.map((box) => (0,cases/* expressionOf */.ez)(new Map([...box].filter(([of]) => !isGiven(of, box)))));
        (0,components/* append */.BC)(narrowings, requirement, (0,language_expression/* negate */.ze)((0,language_expression/* anyOf */.EB)(extras)));
        return true;
    };
    for (const [a, b] of pairsAtOdds(rules, checkpoint)) {
        if (apart.has(a.requirement) || apart.has(b.requirement) || partners.get(a.requirement)?.includes(b.requirement))
            continue;
        const meetings = a.conditions.flatMap((one) => b.conditions.flatMap((other) => (0,cases/* intersection */.E$)(one, other) ?? []));
        if (meetings.length === 0 || assume(a, b, meetings) || narrow(a, b) || narrow(b, a))
            continue;
        const [{ requirement }] = yields(a) && !yields(b) ? [a] : [b];
        apart.set(requirement, partners.get(requirement) ?? []);
    }
    return {
        assumptions: [...assumptions.values()],
        narrowings: new Map([...narrowings].map(([rule, all]) => [rule, [(0,language_expression/* allOf */.bn)(all)]])),
        apart,
    };
}
function* pairsAtOdds(rules, checkpoint) {
    const positions = new Map(rules.map((rule, position) => [rule, position]));
    const seen = new Set();
    for (const [down, up] of (0,pairs/* opposingSides */.S)(rules)) {
        for (const one of down) {
            checkpoint();
            for (const other of up) {
                const [first = 0, second = 0] = [positions.get(one), positions.get(other)];
                const pair = Math.min(first, second) * rules.length + Math.max(first, second);
                // A rule with a choice of responses can be cornered by several others, each of which it could live with.
                const isAtOdds = one.responses.length > 1 || other.responses.length > 1 || (0,judge/* areOpposed */.Pd)(one.responses, other.responses);
                if (one === other || !isAtOdds || seen.has(pair))
                    continue;
                if (one.responses[0]?.size !== 1 || one.responses.length > 1)
                    seen.add(pair);
                yield first < second ? [one, other] : [other, one];
            }
        }
    }
}
function isInside(inner, outer) {
    return inner.conditions.some((one) => outer.conditions.some((other) => (0,cases/* liesWithin */.ZQ)(one, other)));
}
function yields({ requirement: { inference } }) {
    return inference?.proviso !== undefined || inference?.firm.kind === 'constant';
}
function holdsIn(box, witness) {
    return [...box].every(([of, { min, max }]) => {
        const value = witness.get(of) ?? (0,language_expression/* rangeOf */.be)(of).min;
        return value >= min && value <= max;
    });
}
/** Tells whether ruling a case out would leave every witness possible. */
function sparing(witnesses) {
    const byName = new Map();
    for (const witness of witnesses)
        for (const of of witness.keys())
            (0,components/* append */.BC)(byName, of, witness);
    return (box) => {
        const raised = [...box].find(([of, { min }]) => min > (0,language_expression/* rangeOf */.be)(of).min)?.[0];
        return !(raised ? (byName.get(raised) ?? []) : witnesses).some((witness) => holdsIn(box, witness));
    };
}
function keyOf(box) {
    return [...box]
        .map(([of, { min, max }]) => `${of.index}:${min}:${max}`)
        .sort()
        .join();
}

;// CONCATENATED MODULE: ./build/analysis/inferred/import.js





/** Writes an inferred spec as a declared one, and checks on the text itself that no id and no conflict was lost. */
function importSpec(inferred, checkpoint) {
    if (!inferred.inferred)
        return refused('it declares its names already');
    if (inferred.requirements.length === 0)
        return refused('it has no requirements');
    const before = (0,inferred_analyse/* analyseInferred */.L)(inferred, checkpoint);
    if (before.stopped)
        return refused(STOPPED[before.stopped]);
    const found = conflictsOf(before);
    const { text, ids } = declaredText(inferred, separationsOf(inferred, found, checkpoint), checkpoint);
    const reading = (0,read/* readSpec */.Ot)(inferred.path, text, { checkpoint });
    if (!reading.ok)
        return refused(`the result would not be a valid spec. ${reading.mistakes[0]?.message.replace(/\.$/, '') ?? ''}`);
    const { spec } = reading;
    const written = new Set(spec.requirements.map(({ id }) => id));
    const lost = inferred.requirements.find((requirement) => !written.has(ids.get(requirement) ?? ''));
    if (lost)
        return refused(`the Markdown around ${lost.id}, on line ${lost.place.line}, would hide it. Give it a line of its own`);
    const after = (0,analyse/* analyse */.K)(spec, checkpoint);
    if (after.stopped)
        return refused(STOPPED[after.stopped]);
    const conflicts = conflictsOf(after);
    const known = new Set(found.map(({ members }) => members.map((member) => ids.get(member)).join()));
    const further = conflicts.filter(({ members }) => !known.has(members.map(({ id }) => id).join()));
    if (conflicts.length - further.length < known.size)
        return refused('the result would hide one of its conflicts. Settle those first');
    return { kind: 'imported', text, spec, conflicts, further, renamed: [...ids].filter(([{ id }, now]) => id !== now) };
}
const STOPPED = {
    'time-limit': 'the time limit was reached before the result could be checked',
    'conflict-limit': 'it has more conflicts than can be listed. Settle some of them first',
};
function conflictsOf({ findings }) {
    return findings.filter((finding) => finding.kind === 'conflict');
}
function refused(reason) {
    return { kind: 'refused', reason };
}

// EXTERNAL MODULE: ./build/explain/terminal.js
var terminal = __webpack_require__(9782);
// EXTERNAL MODULE: ./build/explain/words.js
var explain_words = __webpack_require__(5033);
// EXTERNAL MODULE: ./build/cli/command.js
var command = __webpack_require__(3192);
// EXTERNAL MODULE: ./build/cli/files.js
var files = __webpack_require__(2566);
// EXTERNAL MODULE: ./build/cli/limits.js
var cli_limits = __webpack_require__(2937);
// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(8288);
// EXTERNAL MODULE: ./build/cli/specs.js
var specs = __webpack_require__(2293);
// EXTERNAL MODULE: ./build/cli/write.js
var write = __webpack_require__(2846);
;// CONCATENATED MODULE: ./build/cli/commands/import.js









const import_command = {
    synopsis: '[--json] [--out SPEC] [--time-limit SECONDS] FILE',
    description: 'Turns a file of plain sentences into a spec with a declared vocabulary, and keeps its ids, prose and conflicts.',
    operands: command/* ONE_OPERAND */.VC,
    flags: { out: { value: 'SPEC', help: 'Write the spec to this file, which must not exist yet' }, ...cli_limits/* TIME_LIMIT_FLAG */.T },
    run(invocation) {
        const given = invocation.valueOf('out');
        if (given === '')
            throw new command/* UsageError */.eb('--out needs the name of a file');
        const out = given === undefined || given === '-' ? undefined : (0,files/* pathOf */.XM)(given);
        const { spec: source, checkpoint } = (0,specs/* openSpec */.Is)(invocation);
        const result = importSpec(source, checkpoint);
        if (result.kind === 'refused')
            throw command/* BadInput */.kp.about(source.path, `This file cannot be imported: ${result.reason}.`);
        const { text, spec, renamed, further } = result;
        if (out !== undefined && !(0,write/* createFile */.x)(out, text)) {
            throw command/* BadInput */.kp.about(out, 'This file exists already, and import overwrites nothing. Choose another name.');
        }
        const notes = [
            ...renamed.map(([{ id, place }, now]) => `The id ${id} was repeated, so on line ${place.line} it became ${now}.`),
            ...source.remarks.flatMap(({ kind, place }) => kind === 'unread' ? `Line ${place.line} could not be read, and is kept as prose.` : []),
            ...further.map(({ members }) => `The declared spec also shows that ${(0,explain_words/* listText */.so)(members.map(({ id }) => id), 'and')} cannot hold together.`),
        ];
        const [requirements, names] = [spec.requirements.length, spec.declarations.length];
        if (invocation.json)
            (0,output/* printJson */.Q2)({ ok: true, spec: source.path, out: out ?? '', requirements, names, notes, text });
        else if (out === undefined) {
            // A pipe gets the prose byte for byte, and a terminal must not act on it.
            (0,output/* printLines */.tj)(text
                .slice(0, -1)
                .split('\n')
                .map(process.stdout.isTTY ? terminal/* plain */.pj : String));
            (0,output/* printErrors */.fi)(notes.map(terminal/* plain */.pj));
        }
        else
            (0,output/* printLines */.tj)([`Wrote ${out}: ${(0,explain_words/* counted */.hS)(requirements, 'requirement')} and ${(0,explain_words/* counted */.hS)(names, 'name')}.`, ...notes].map(terminal/* plain */.pj));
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


/***/ })

};
;