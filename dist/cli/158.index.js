"use strict";
exports.id = 158;
exports.ids = [158];
exports.modules = {

/***/ 8158:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  modelAt: () => (/* binding */ modelAt)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/core/error.mjs
var core_error = __webpack_require__(5064);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/client.mjs + 278 modules
var client = __webpack_require__(9959);
// EXTERNAL MODULE: ./build/assist/model.js
var assist_model = __webpack_require__(279);
;// CONCATENATED MODULE: ./build/anthropic/faults.js
/** What an error of the SDK means: whether to try again, and what to tell the user. */

const FIRST_WAIT_SECONDS = 0.5;
const LONGEST_WAIT_SECONDS = 10;
const MEANINGS = {
    401: 'the API key was refused',
    403: 'the API key lacks permission for this',
    404: 'the model was not found',
    413: 'the request is too large',
    429: 'the rate limit was reached',
    529: 'the API is overloaded',
};
function statusOf(error) {
    return error instanceof core_error/* APIError */.LG ? error.status : undefined;
}
/** The seconds to wait before another try. Undefined if none would help, or the server asks for too long a wait. */
function waitAfter(error, retries) {
    const backoff = FIRST_WAIT_SECONDS * 2 ** retries;
    if (error instanceof core_error/* APIConnectionError */.xX)
        return error instanceof core_error/* APIConnectionTimeoutError */.qA ? undefined : backoff;
    const status = statusOf(error) ?? 0;
    if (status !== 408 && status !== 429 && status < 500)
        return undefined;
    const asked = Number(error.headers?.get('retry-after') ?? NaN);
    const wait = asked >= 0 ? asked : backoff;
    return wait <= LONGEST_WAIT_SECONDS ? wait : undefined;
}
/** Our own words, and those of the server or the SDK, which may hold anything. */
function explain(error) {
    const status = statusOf(error);
    const message = error instanceof Error ? error.message : String(error);
    if (status !== undefined) {
        const meaning = MEANINGS[status] ?? (status >= 500 ? 'the API had a fault' : 'the API refused the request');
        const { apiMessage } = error;
        return { meaning: `${meaning} (HTTP ${status})`, detail: typeof apiMessage === 'string' ? apiMessage : '' };
    }
    if (error instanceof core_error/* APIConnectionError */.xX)
        return { meaning: 'the API could not be reached', detail: message };
    // The parser's message quotes a few characters of the body, and a piece of a key would escape redaction.
    if (error instanceof SyntaxError)
        return { meaning: 'the reply is malformed (it is not JSON)', detail: '' };
    return { meaning: 'the request could not be made', detail: message };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 7 modules
var schemas = __webpack_require__(2311);
;// CONCATENATED MODULE: ./build/anthropic/reply.js


/** The SDK's types promise this shape, but it passes on whatever a server or a proxy sends. */
const MESSAGE = schemas/* object */.Ikc({
    content: schemas/* array */.YOg(schemas/* object */.Ikc({ type: schemas/* string */.YjP(), name: schemas/* unknown */.L5J().optional(), input: schemas/* unknown */.L5J().optional() })),
    stop_reason: schemas/* string */.YjP().nullish(),
    usage: schemas/* object */.Ikc({ input_tokens: schemas/* number */.aig(), output_tokens: schemas/* number */.aig() }).optional(),
});
const EARLY_STOPS = new Map([
    ['max_tokens', 'the reply was cut off at its length limit (max_tokens).'],
    ['model_context_window_exceeded', "the reply was cut off at the end of the model's context window."],
    ['refusal', 'the model declined to answer.'],
]);
/** A reply that ended early is not used at all, since even an entry that looks whole may have lost its end. */
function answerIn(body, toolName, model) {
    const message = MESSAGE.safeParse(body).data;
    if (!message)
        return { kind: 'outage', reason: 'the reply is malformed (it is not a message).', usage: assist_model/* NO_TOKENS */.jz };
    const usage = { input: message.usage?.input_tokens ?? 0, output: message.usage?.output_tokens ?? 0 };
    const unusable = (reason) => ({ kind: 'unusable', reason, usage });
    const stop = message.stop_reason ?? '';
    if (stop !== 'tool_use' && stop !== 'end_turn')
        return unusable(EARLY_STOPS.get(stop) ?? 'the reply ended early.');
    const [call, another] = message.content.filter(({ type, name }) => type === 'tool_use' && name === toolName);
    if (!call)
        return unusable('the reply is malformed (the model did not use the tool).');
    if (another)
        return unusable('the reply is malformed (the model used the tool twice).');
    return { kind: 'answered', input: call.input, model, usage };
}

;// CONCATENATED MODULE: ./build/anthropic/client.js
/** The way to Anthropic's Messages API. The SDK is large, so import this file only at the moment it is needed. */





/** Past about 21,000 the SDK wants a streamed reply. */
const MAX_TOKENS = 16_000;
const MOST_RETRIES = 2;
const LONGEST_DETAIL = 300;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** A shorter key is a placeholder for a proxy, and could be an ordinary word of a reply. */
const SHORTEST_SECRET = 8;
const HIDDEN = '[key]';
/** Who answers for a retired model that was once a default, and so may still be named in a workflow. */
const SUCCESSORS = new Map([['claude-sonnet-4-5-20250929', assist_model/* LARGE_MODEL */.E2]]);
/** What newer models refuse, with a 400 that names the field. A request can do without either. */
const DISPENSABLE = ['temperature', 'tool_choice'];
/** Connects to nothing until it is asked. `ANTHROPIC_BASE_URL` is read by the SDK. The key is in nothing it returns. */
function modelAt({ apiKey, timeoutSeconds }) {
    const outage = (reason) => ({ kind: 'outage', reason, usage: assist_model/* NO_TOKENS */.jz });
    if (!/^[!-~]+$/.test(apiKey))
        return () => Promise.resolve(outage('the API key holds a character that no key has.'));
    const timeout = Math.min(Math.ceil(timeoutSeconds * 1000), LONGEST_TIMER_MS);
    const refusals = new Map();
    return async (question) => {
        const signal = AbortSignal.timeout(timeout);
        try {
            const { body, model } = await send(clientFor(apiKey, timeout), question, refusals, signal);
            return answerIn(apiKey.length < SHORTEST_SECRET ? body : without(apiKey, body), question.tool.name, model);
        }
        catch (error) {
            if (signal.aborted || error instanceof core_error/* APIConnectionTimeoutError */.qA)
                return outage(`the request timed out after ${timeoutSeconds} s.`);
            const { meaning, detail } = explain(error);
            const said = detail.replaceAll(apiKey, HIDDEN).slice(0, LONGEST_DETAIL).replace(/\.$/, '');
            return outage(said === '' ? `${meaning}.` : `${meaning}: ${said}.`);
        }
    };
}
function clientFor(apiKey, timeout) {
    return new client/* Anthropic */.N({
        // Given a key, the SDK looks for no other credentials.
        apiKey,
        // The SDK's own version of the API has no temperature. This one has, and is the one that gateways speak.
        defaultHeaders: { 'anthropic-version': '2023-06-01', 'x-api-key': apiKey },
        fetchOptions: { redirect: 'error' },
        timeout,
        // The SDK would wait for as long as a server tells it to.
        maxRetries: 0,
        logLevel: 'off',
        openTelemetry: false,
    });
}
function requestOf({ instructions, tool, data }, model, refusals) {
    const refused = refusals.get(model) ?? [];
    const mayForce = !refused.includes('tool_choice');
    return {
        model,
        max_tokens: MAX_TOKENS,
        system: mayForce ? instructions : `${instructions}\n\nAnswer only by calling the tool ${tool.name}, exactly once.`,
        messages: [{ role: 'user', content: JSON.stringify(data) }],
        tools: [{ name: tool.name, description: tool.description, input_schema: { ...tool.schema, type: 'object' } }],
        tool_choice: mayForce ? { type: 'tool', name: tool.name } : { type: 'auto' },
        ...(!refused.includes('temperature') && { temperature: 0 }),
    };
}
async function send(client, question, refusals, signal) {
    for (let [model, retries] = [question.model, 0];;) {
        const refused = refusals.get(model) ?? [];
        try {
            return { body: await client.messages.create(requestOf(question, model, refusals), { signal }), model };
        }
        catch (error) {
            const successor = statusOf(error) === 404 ? SUCCESSORS.get(model) : undefined;
            const complaint = statusOf(error) === 400 ? explain(error).detail : '';
            const field = DISPENSABLE.find((name) => !refused.includes(name) && complaint.includes(name));
            const wait = retries < MOST_RETRIES ? waitAfter(error, retries) : undefined;
            if (successor !== undefined)
                model = successor;
            else if (field)
                refusals.set(model, [...refused, field]);
            else if (wait === undefined)
                throw error;
            else {
                retries++;
                await (0,promises_.setTimeout)(wait * 1000, undefined, { signal });
            }
        }
    }
}
/** A copy of some JSON in which no string holds the secret. */
function without(secret, value) {
    const hide = (_, part) => typeof part === 'string' ? part.replaceAll(secret, HIDDEN) : part;
    return JSON.parse(JSON.stringify(value ?? null, hide));
}


/***/ })

};
;