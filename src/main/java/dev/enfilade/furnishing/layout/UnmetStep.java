package dev.enfilade.furnishing.layout;

import dev.enfilade.furnishing.catalogue.FurnitureClass;
import dev.enfilade.furnishing.catalogue.RoomCriterion;
import dev.enfilade.text.Counting;
import dev.enfilade.text.Numbers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Something that a layout plan asked for and that did not fit in the room.
 *
 * @param count how many objects of that name; 0 where it is an amount of a property
 * @param gravity how much it matters: a bed more than a lamp
 * @param why what to add where it is not space that is lacking
 */
record UnmetStep(String name, int count, double gravity, String why) {
    static UnmetStep of(FurnitureClass type, int count, String why) {
        return new UnmetStep(
                type.name(),
                count,
                count * (0.2 + type.property(FurnitureClass.WIDTH) * type.property(FurnitureClass.DEPTH)),
                why);
    }

    static UnmetStep ofSum(RoomCriterion wanted, double reached) {
        String amounts = Numbers.format(reached, 2) + " of "
                + Numbers.format(wanted.bound().value(), 2);
        return new UnmetStep("enough " + wanted.subject() + " (" + amounts + ")", 0, 0.2, "");
    }

    /** Some shortfalls in words, with those of one name together. */
    static List<String> told(List<UnmetStep> unmetSteps) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        unmetSteps.forEach(each -> counts.merge(each.name, each.count, Integer::sum));
        return counts.entrySet().stream()
                .map(entry -> entry.getValue() == 0
                        ? entry.getKey()
                        : Counting.of(entry.getValue(), entry.getKey())
                                + unmetSteps.stream()
                                        .filter(each -> each.name.equals(entry.getKey()))
                                        .findFirst()
                                        .orElseThrow()
                                        .why)
                .toList();
    }
}
