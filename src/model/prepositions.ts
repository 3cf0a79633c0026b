/** `during checkout` is a condition that needs no keyword, and has no verb to deny. */
export function opensWithPreposition(text: string): boolean {
  return /^(?:during|in|for|after|before|upon|on|at(?! least| most)|with|without|until|within|under)\s/i.test(text)
}

/** A phrase that opened its sentence has a capital for that reason alone. */
export function insideSentence(text: string): string {
  const isCommon = opensWithPreposition(text) || /^(?:The|An?)\s/.test(text)
  return isCommon ? text.replace(/^\w+/, (word) => word.toLowerCase()) : text
}
