{ name: The Great Cheese Robbery, starter: true, markdown: packs/adventure/adventure.md }
