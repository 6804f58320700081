package dev.enfilade.editor.edits;

import dev.enfilade.plan.Element;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Quest;
import dev.enfilade.plan.Relation;
import dev.enfilade.plan.Spot;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The places that quests and relations name. */
final class SpotReferences {
    private SpotReferences() {}

    static Plan mapped(Plan plan, UnaryOperator<Spot> map) {
        Stream<Element> quests = plan.all(Quest.class)
                .map(quest -> quest.withStart(map.apply(quest.start()))
                        .withConditions(quest.conditions().moved(map)));
        Stream<Element> relations = plan.all(Relation.class)
                .map(relation -> relation.withFrom(map.apply(relation.from())).withTo(map.apply(relation.to())));
        return plan.withAll(Stream.concat(quests, relations).toList());
    }
}
