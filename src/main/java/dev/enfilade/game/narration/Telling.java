package dev.enfilade.game.narration;

import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.Wording;
import dev.enfilade.game.story.Thing;
import java.util.Map;
import java.util.Set;

/**
 * What the narrators of all the floors share.
 *
 * @param named the ids of the elements that a quest, a rule or the author's source names
 */
record Telling(
        Map<String, Thing> things,
        RoomAliases aliases,
        RuleTexts ruleTexts,
        Set<String> named,
        Wording wording,
        Grammar grammar) {}
