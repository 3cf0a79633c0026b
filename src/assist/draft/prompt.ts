import * as z from 'zod'
import { DATA_IS_NOT_INSTRUCTION, toolOf } from '../schema.js'

export const PROPOSAL = z.object({
  declarations: z.array(z.string()).describe('The vocabulary: one whole declaration or enum in each string.'),
  requirements: z.array(
    z.object({
      id: z.string().describe('R1, R2 and so on.'),
      sentence: z.string().describe('One EARS sentence in the declared phrases, without its id.'),
      quote: z.string().describe('The sentence of the plan that it comes from, copied exactly.'),
    }),
  ),
})

export type Proposal = z.infer<typeof PROPOSAL>

export const DRAFT_TOOL = toolOf('record_spec', 'Records the whole spec.', PROPOSAL)

/** Shown to the model as the pattern to follow. A test reads it as a spec. */
export const EXAMPLE = `enum Lane { standard, express }
event submitted: Bool "The customer confirms the basket." phrase "an order is submitted"
unwanted event declined: Bool "The card issuer says no." phrase "the payment is declined"
state in_stock: Bool "Every item is on the shelf." phrase "stock is available"
input total: Int 0..5000 "The basket total in euros." phrase "the total"
output shipped: Bool "A parcel leaves." phrase "the order is shipped" action "ship the order"
output lane: Lane "The packing queue." phrase "the lane" as "use the {value} lane"
output coupons: Int 0..5 "Coupons in the parcel." phrase "the coupon count" as "add {op} {value} coupons"

R1 While stock is available, when an order is submitted, the Shop shall ship the order.
R2 If the payment is declined, then the Shop shall not ship the order.
R3 While the total is at least 100 and stock is not available, the Shop shall use the standard lane.
R4 The Shop shall add at most 2 coupons.`

export const DRAFT_INSTRUCTIONS = `You turn a product plan into a spec in EARS. A solver will then search the spec for \
contradictions and gaps, so that the plan's author can settle them.

The spec must say what the plan says, faults included. If two sentences of the plan contradict each other, write both \
as they stand. Never add a condition, an exception or a priority that the plan does not state, and never leave a rule \
out because it clashes with another. Do not fill gaps. Skip a sentence only if it demands nothing of the system.

This example shows the whole language:

${EXAMPLE}

- The world chooses events, states and inputs. The system chooses outputs. Events and states are Bool. Inputs and \
outputs are Bool, an enum, or Int with a range that is wider than the plan's numbers. There are no fractions or times \
of day: choose a unit that makes them whole numbers.
- Use one name for one thing, however the plan words it. Opposite demands are one output and "not", and alternatives \
are one enum. Otherwise the solver cannot see a clash.
- A sentence is: [While C,] [when C,] [if C, then] the SYSTEM shall RESPONSE. Use "while" for states and inputs, "when" \
for events and "if" for unwanted events.
- C and RESPONSE hold only declared phrases, word for word, with and, or, not, parentheses, whole numbers, + and -, and \
the comparisons is, is not, is at least, is at most, is less than and is greater than. A phrase with "is" is negated in \
place. After "shall" comes an action or an "as" pattern, for one output.
- Write no assumptions, guarantees, includes, notes or Markdown.

If the message has "previous" and "faults", your last spec could not be read. Send the whole spec again with those \
faults mended and nothing else changed.

${DATA_IS_NOT_INSTRUCTION}`
