// Checks requests against GitHub's published OpenAPI and GraphQL schemas. Tests plug it in; the demo cannot.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)
const Ajv = require('ajv')
const { buildSchema, getVariableValues, parse, validate } = require('graphql')

const published = (path) => readFileSync(new URL(`../../../node_modules/@octokit/${path}`, import.meta.url), 'utf8')
const { paths, components } = JSON.parse(published('openapi/generated/api.github.com.json'))
const graphqlSchema = buildSchema(published('graphql-schema/schema.graphql'), { assumeValid: true })

const options = { strict: false, validateFormats: false, validateSchema: false }
const bodies = new Ajv(options)
const parameters = new Ajv({ ...options, coerceTypes: true })
const validators = new Map()

/** Inlines references, and refuses a field that the schema does not name, which GitHub would ignore in silence. */
function strict(schema) {
  if (Array.isArray(schema)) return schema.map(strict)
  if (typeof schema !== 'object' || schema === null) return schema
  if (schema.$ref)
    return strict(
      schema.$ref
        .split('/')
        .slice(2)
        .reduce((at, key) => at[key], components),
    )
  const copy = Object.fromEntries(Object.entries(schema).map(([key, value]) => [key, strict(value)]))
  return schema.type === 'object' && schema.properties ? { additionalProperties: false, ...copy } : copy
}

function validatorsOf(route) {
  const [method, path] = route.split(' ')
  const operation = paths[`/repos/{owner}/{repo}${path}`][method.toLowerCase()]
  const properties = Object.fromEntries(strict(operation.parameters).map(({ name, schema }) => [name, schema]))
  return {
    parameters: parameters.compile({ type: 'object', properties, additionalProperties: false }),
    body: bodies.compile(
      strict(operation.requestBody?.content['application/json'].schema) ?? { not: { type: 'object' } },
    ),
  }
}

function graphqlProblems({ query, variables }) {
  const document = parse(query)
  const { errors = [] } = getVariableValues(graphqlSchema, document.definitions[0].variableDefinitions, variables)
  return [...validate(graphqlSchema, document), ...errors].map(({ message }) => message)
}

export function validateRequest({ route, params, query, body }) {
  if (route === 'POST /graphql') return graphqlProblems(body)
  if (!validators.has(route)) validators.set(route, validatorsOf(route))
  const check = validators.get(route)
  check.parameters({ ...params, ...query })
  check.body(body)
  const errors = [...(check.parameters.errors ?? []), ...(check.body.errors ?? [])]
  return errors.map((error) => `${route}: ${error.instancePath} ${error.message} ${JSON.stringify(error.params)}`)
}
