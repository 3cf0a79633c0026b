import * as z from 'zod'
import { DATA_IS_NOT_INSTRUCTION, formatOf } from '../reply-format.js'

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

export type DraftReply = z.infer<typeof PROPOSAL>

export const DRAFT_FORMAT = formatOf('spec', PROPOSAL)

/** Shown to the model as the pattern to follow. A test reads it as a spec. */
export const EXAMPLE = `enum Lane { standard, express }
enum Status { open, on hold, closed }
mode status: Status "Where the order stands." phrase "the order" as "set the order to {value}" starts open ends closed
event submitted: Bool "The customer confirms the basket." phrase "an order is submitted"
unwanted event declined: Bool "The card issuer says no." phrase "the payment is declined" phrase "the card fails"
state in_stock: Bool "Every item is on the shelf." phrase "stock is available"
input total: Number $0.00..$5,000.00 "The basket total." phrase "the total"
output shipped: Bool "A parcel leaves." action "ship the parcel" opposite "hold the parcel"
output lane: Lane "The packing queue." phrase "the lane" as "use the {value} lane"
output coupons: Int 0..5 "Coupons in the parcel." phrase "the coupon count" as "add {op} {value} coupons"
output fee: Number $0.00..$500.00 "For delivery." phrase "the fee"
R1 While stock is available, when an order is submitted, the Shop shall ship the parcel within 24 hours.
R2 If the payment is declined, then the Shop shall set the order to on hold.
R3 While the total is at least $99.50 and stock is not available, the Shop shall use the standard lane.
R4 The Shop shall add at most 2 coupons unless the order is on hold or closed.
R5 The fee shall be at most 10% of the total.`

export const DRAFT_INSTRUCTIONS = `You turn a product plan into a spec in EARS. A solver will then search the spec for \
contradictions and gaps, so that the plan's author can settle them.

The spec must say what the plan says, faults included. If two sentences of the plan contradict each other, write both \
as they stand. Never add a condition, an exception or a priority that the plan does not state, and never leave a rule \
out because it clashes with another. Do not fill gaps. Skip a sentence only if it demands nothing of the system.

This example shows the whole language:

${EXAMPLE}

- The world chooses events, states and inputs. The system chooses outputs. Events and states are Bool. Inputs and \
outputs are Bool, an enum, or an Int or a Number with the plan's own unit and a range that is wider than its numbers. \
A mode is a choice that the system keeps until a rule moves it. Give an output a "default" only if the plan states one.
- Use one name for one thing, however the plan words it. Give it each wording. Opposite demands are one output, and alternatives \
are one enum. Otherwise the solver cannot see a clash.
- A sentence is: [While C,] [when C,] [if C, then] the SYSTEM shall RESPONSE. Use "while" for states and inputs, "when" \
for events and "if" for unwanted events.
- A condition may also stand at the end, after "when", "if", "unless" or "only if". Keep the plan's own choice.
- C and RESPONSE hold only declared phrases, word for word, with and, or, not, parentheses, numbers with their units, + and \
-, "3 times" and "20% of", and comparisons such as is, is not, is at least, is under and exceeds. A phrase is negated as \
in English. After "shall" comes an action or an "as" pattern, for one output. "within 2 s", "after at least 2 days" or "for \
5 minutes" may follow it, and "for more than 30 s" may follow a state. A time needs no declaration.
- Write no assumptions, guarantees, includes, notes or Markdown.

If the message has "previous" and "faults", your last spec could not be read. Send the whole spec again with those \
faults mended and nothing else changed.

${DATA_IS_NOT_INSTRUCTION}`
