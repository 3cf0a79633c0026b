import { file, shop } from '../support/shop.js'

export const RETURNS = file(
  '# Returns',
  '',
  'event faulty: Bool "It came back." phrase "a product is faulty"',
  'input price: Int 0..5000000 "In cents." phrase "the price"',
  'output days: Int 0..30 "To send it in." phrase "the grace period" as "give {value} days"',
  'output repaired: Bool "We mend it." phrase "the product is repaired" action "repair"',
  'output replaced: Bool "We swap it." phrase "the product is replaced" action "replace"',
  '',
  '- A1 Assume that if a product is faulty, then the price is at least 0.',
  '  - why: Nothing is **paid** to take.',
  '- R1 When a product is faulty, the Shop shall give 7 days or give 14 days.',
  '  - source: ticket, [A-1](https://tickets.example/1), [run](javascript:alert(1))',
  '- R2 When a product is faulty, the Shop shall repair or replace.',
  '- G1 Guarantee that if a product is faulty, then the product is repaired.',
  '  - why: It is the `law`.',
)

export const WEAK = shop('- R1 When an order is submitted, the Shop may ship the order.')

export const CONTEXTS = file(
  'While the customer is a minor:',
  '',
  '- R1 When an order is placed, the shop shall ask a parent.',
  '',
  '| Id | Role | Requirement |',
  '| --- | --- | --- |',
  '| R2 | Admin | When a report is opened, the app shall show the salaries. |',
  '| R3 | Guest | When a report is opened, the app shall not show the salaries. |',
  '',
  '- Kiosk mode:',
  '  - R4 When a report is opened, the app should dim the screen.',
  '',
  'R5 When a report is opened, the app may play a sound.',
)

export const QUESTIONED = file(
  '- R1 When an order is placed, the shop shall send a receipt.',
  '- R2 When an order is placed and the buyer is a guest, the shop shall not send a receipt.',
  '## Free plan',
  '- R3 When a page is opened, the app shall show adverts.',
  '## Pro plan',
  '- R4 When a page is opened, the app shall not show adverts.',
)

export const FEES = file(
  '- R1 When the refund is more than $5.50, the shop shall charge a fee.',
  '- R2 When the refund is less than $6, the shop shall not charge a fee.',
)

const TOPICS = ['invoice', 'parcel', 'ticket', 'coupon', 'review', 'account', 'report', 'basket', 'refund', 'survey']
const EVENTS = ['opened', 'printed', 'shared', 'renamed', 'copied', 'signed', 'moved', 'tagged', 'rated', 'merged']

/** 300 rules in Kiro's layout, a third of them always on, and then one that clashes with the first. */
export const LARGE = file(
  '# Requirements Document',
  '## Requirements',
  TOPICS.flatMap((topic, index) => [
    `### Requirement ${index + 1}: The ${topic}`,
    '#### Acceptance Criteria',
    ...EVENTS.flatMap((event) => [
      `WHEN the ${topic} is ${event} THEN the system SHALL log the ${event} ${topic}`,
      `IF the ${event} ${topic} is lost THEN the system SHALL restore the ${event} ${topic}`,
      `The system SHALL count every ${event} ${topic}`,
    ]).map((sentence, position) => `${position + 1}. ${sentence}`),
  ]),
  '31. WHEN the invoice is opened THEN the system SHALL NOT log the opened invoice',
)

export const KIRO = file(
  '# Returns',
  '## Glossary',
  '- **Gift_Card**: A card with <b id=bold>credit & no name.',
  '',
  '| Term | Meaning |',
  '| --- | --- |',
  '| Carrier | Whoever delivers. |',
  '## Requirements',
  '### Requirement 1: Refunds',
  '**User Story:** As a customer, I want my money back, so that I can shop again.',
  '#### Acceptance Criteria',
  '1. WHEN an item is returned THEN the system SHALL refund the order. This does not apply to gift cards.',
  '2. WHEN a form is sent THEN the system SHALL validate the form. It checks these:',
  '   - the name',
  '   - the address',
  '3. WHEN the refund is more than $500 THEN the system SHALL ask a manager.',
  '4. WHEN the refund is at least $1,000 THEN the system SHALL ask a director.',
  '5. At 320, 768, and 1440 CSS pixels, the page SHALL show no scroll bar.',
  '6. IF an image is missing or fails to decode, THEN the page SHALL show a placeholder.',
  '7. WHEN a user signs in and the basket is full THEN the system SHALL show the basket.',
  '8. WHEN a user signs in and the password is old THEN the system SHALL ask for a password.',
  '9. IF the server does not answer THEN the system SHALL retry.',
)
