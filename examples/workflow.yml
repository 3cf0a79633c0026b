# Copy this file to .github/workflows/requirements.yml. It needs no checkout step.
name: Requirements

# No `paths:` filter: a required check whose workflow does not run stays pending for ever.
on:
  pull_request:
    types: [opened, synchronize, reopened, edited] # A change of base is an edit.
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read
  pull-requests: write
  checks: write

# Two runs at once on one pull request could each post the same comment.
concurrency:
  group: requirements-${{ github.event.pull_request.number || github.sha }}
  cancel-in-progress: true

jobs:
  requirements:
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/ears-review@main
        with:
          only-new: true
          fail-on: conflicts, guarantees
