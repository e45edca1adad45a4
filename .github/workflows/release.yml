name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

concurrency: release

jobs:
  test:
    uses: ./.github/workflows/test.yml
    with:
      script: test:full

  release:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - run: npm run release -- "$GITHUB_REF_NAME" --repo "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - name: Attach the zip and the manifest to the tag
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          files=(dist/rule-of-cool.zip dist/rule-of-cool/system.json)
          if gh release view "$GITHUB_REF_NAME" > /dev/null; then
            gh release upload "$GITHUB_REF_NAME" "${files[@]}" --clobber
          else
            gh release create "$GITHUB_REF_NAME" "${files[@]}" --verify-tag --generate-notes
          fi
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/practice

  practice-table:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
