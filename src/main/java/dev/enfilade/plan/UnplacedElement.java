package dev.enfilade.plan;

import java.util.function.UnaryOperator;

/** An element that lies on no level, such as a quest. It may still name spots on the plan. */
public sealed interface UnplacedElement extends Element permits Quest, Region, Relation, Rule {

    /** This element with each spot that it names mapped, so that they follow when rooms move, merge or change level. */
    UnplacedElement withSpots(UnaryOperator<Spot> map);
}
