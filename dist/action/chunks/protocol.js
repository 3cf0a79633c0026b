// src/llm/protocol.ts
const MAX_TOKENS = 16e3;
function instructionsOf({ instructions, format }, isSchemaSent) {
	return isSchemaSent ? instructions : `${instructions}\n\nAnswer only with JSON of this schema: ${JSON.stringify(format.schema)}`;
}
export { instructionsOf as n, MAX_TOKENS as t };
