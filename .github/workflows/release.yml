# Publishing a release on GitHub puts the web page on Pages and attaches the packages to the release.
name: Release

on:
  release:
    types: [published]
  # Publishes the page alone, as a fork may want to.
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: release

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Check that the tag names this version
        if: github.event_name == 'release'
        run: test "${GITHUB_REF_NAME#v}" = "$(node --print "require('./package.json').version")"
      - run: npm ci
      - run: npm pack --pack-destination "$RUNNER_TEMP"
      - run: npm run zip
      - run: mkdir packages && mv "$RUNNER_TEMP"/digspot-*.tgz .output/*.zip packages
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: packages
      - uses: actions/upload-pages-artifact@v4
        with:
          path: .output/web

  page:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  packages:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: packages
          path: packages
      - run: gh release upload "$GITHUB_REF_NAME" packages/* --clobber --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
