/** Files that declare nothing, one in each common layout. */
export const PLAIN_FILES = {
  kiro: `# Requirements Document

### Requirement 1

**User Story:** As a member, I want to book a class, so that I have a place.

#### Acceptance Criteria

1. WHEN a member picks a free class THEN the system SHALL create a booking AND send a \`booked\` event
2. WHEN a member picks a full class THEN the system SHALL NOT create a booking
3. IF the card has lapsed OR the fee is unpaid THEN the system SHALL show a renewal page

### Requirement 2: Cancelling

1. WHILE a class is running, THE Booking_Service SHALL never accept a cancellation or refund the fee
2. WHEN a booking is made THE Booking_Service SHALL send a confirmation within 5 seconds
`,
  openSpec: `### Requirement: Draft invoices

The system SHALL keep an invoice editable until it is sent.

#### Scenario: Sending
- **GIVEN** the invoice has a customer
- **WHEN** the clerk sends an invoice
- **THEN** the invoice SHALL be locked
- **AND** a copy is emailed

#### Scenario: Saving
- **WHEN** the clerk saves an invoice
- **THEN** the invoice SHALL NOT be locked
`,
  specKit: `## Requirements

- **FR-001**: When the basket total is at least 50 euros, the shop MUST waive the delivery fee.
- **FR-002**: System MUST NOT store a card when the buyer is a guest.
- **FR-003**: System MUST, when a parcel is lost, refund the buyer, unless it was insured.
  - why: It is the law.

| Id | Requirement | Priority |
| --- | --- | --- |
| NFR-1 | The shop must keep at least 3 backups | Must |
`,
  byHand: `---
owner: wearables
---
# Lap timer

### REQ-LAP-001 — Starting
**WHEN** the runner presses the top button, the watch **shall** start
the timer. **IF** the battery is low, **THEN** it shall dim the screen.

### REQ-LAP-002 — Light

**Ubiquitous:** The watch shall use \`dark\` colours by default.

> The watch shall log every lap and shall not store the route
`,
}
