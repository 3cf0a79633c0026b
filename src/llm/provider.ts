/** Where a model is asked. With a `url` that is a chat-completions endpoint, and with none it is Anthropic. */
export interface Provider {
  readonly url: URL | undefined
  /** Empty for an endpoint that wants none. */
  readonly apiKey: string
}

/** What is wrong with a base URL, in words that follow its name. They do not quote it, since it may hold a password. */
export function faultInUrl(text: string): string | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined
  if (!url || !/^https?:$/.test(url.protocol)) return 'must be a URL such as http://localhost:11434/v1'
  return url.username === '' && url.password === '' ? undefined : 'must hold no user name or password'
}

/** Each key goes only to its own provider. Undefined if no model is set up. */
export function providerOf(
  url: string,
  keys: { readonly anthropic: string; readonly endpoint: string },
): Provider | undefined {
  if (url !== '') return { url: new URL(url.replace(/\/chat\/completions\/?(?=\?|$)/, '')), apiKey: keys.endpoint }
  return keys.anthropic === '' ? undefined : { url: undefined, apiKey: keys.anthropic }
}
