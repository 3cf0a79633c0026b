name: Requirements

on:
  pull_request:
    types: [opened, synchronize, reopened, edited] # A change of base is an edit.
  merge_group:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pull-requests: write
  checks: write

concurrency:
  group: requirements-${{ github.event.pull_request.number || github.sha }}
  cancel-in-progress: false

jobs:
  requirements:
    runs-on: ubuntu-latest
    steps:
      # The checkout is only there to run this commit's own action.
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./
        with:
          # The specs in subfolders clash on purpose.
          paths: examples/*.ears.md
