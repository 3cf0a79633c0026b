export const MODAL = /\b(?:shall|must)\b/i

export const CLAUSE_START = /^(?:while|when|if|where)\b/i
