package dev.enfilade.formats.indoorgml;

import dev.enfilade.formats.io.XmlElement;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells the cells and boundaries of the building itself from those of other layers, such as the ranges of sensors. */
final class SpaceLayers {

    private static final Pattern NOT_THE_BUILDING = Pattern.compile("(?i)SENSOR|LOGICAL|TAGS");

    /** For the id of each state, transition, cell and boundary in such a layer, the layer's class. */
    private final Map<String, String> classes = new HashMap<>();

    /** A file that has only such layers is read by them, since they are all the rooms that it has. */
    SpaceLayers(XmlElement root) {
        for (XmlElement layer : root.descendants("SpaceLayer")) {
            if (NOT_THE_BUILDING.matcher(layer.textOf("class")).matches()) {
                Stream.of("State", "Transition")
                        .flatMap(name -> layer.descendants(name).stream())
                        .forEach(member -> {
                            classes.put(member.attribute("id"), layer.textOf("class"));
                            classes.put(IndoorGmlReader.target(member, "duality"), layer.textOf("class"));
                        });
            }
        }
        classes.remove("");
        if (root.descendants("cellSpaceMember").stream()
                .flatMap(member -> member.children().stream())
                .allMatch(cell -> otherClassOf(cell).isPresent())) {
            classes.clear();
        }
    }

    /** The class of the layer that a cell or a boundary is in, unless that is the building's. Either may point to the other. */
    Optional<String> otherClassOf(XmlElement element) {
        return Optional.ofNullable(classes.get(element.attribute("id")))
                .or(() -> Optional.ofNullable(classes.get(IndoorGmlReader.target(element, "duality"))));
    }
}
