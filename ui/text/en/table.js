export default {
  "variant.spiderette-1": "Spiderette · 1 suit",
  "variant.spiderette-2": "Spiderette · 2 suits",
  "variant.spiderette-4": "Spiderette · 4 suits",
  "variant.klondike-1": "Klondike · Draw 1",
  "variant.klondike-3": "Klondike · Draw 3",
  "level.easy": "Easy",
  "level.medium": "Medium",
  "level.hard": "Hard",
  "level.any": "Any deal",
};
