name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      WORDAXIS_NETWORK: packages
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: envs/requirements.txt
      - uses: actions/cache@v4
        with:
          path: resources/downloads
          key: downloads-${{ hashFiles('config/sources.yaml') }}
      - run: make test
