package dev.enfilade.formats.dxf;

import dev.enfilade.formats.Decimals;
import dev.enfilade.formats.FileException;
import dev.enfilade.formats.Input;
import dev.enfilade.incremental.Work;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The parts of an ASCII DXF file that a floorplan is in.
 *
 * @param hidden the layers that are switched off or frozen
 * @param unit the metres in the unit that the header claims; 0 if it claims none
 */
record DxfFile(List<Entity> entities, Map<String, List<Entity>> blocks, Set<String> hidden, double unit) {
    private static final Map<String, Double> UNITS =
            Map.of("1", 0.0254, "2", 0.3048, "4", 0.001, "5", 0.01, "6", 1.0, "10", 0.9144, "14", 0.1);

    static DxfFile read(Input input, Work work) throws FileException {
        List<Entity> entities = new ArrayList<>();
        Map<String, List<Entity>> blocks = new HashMap<>();
        Set<String> hidden = new HashSet<>();
        double unit = 0;
        String section = "";
        List<Entity> block = new ArrayList<>();
        for (Entity entity : records(input, work)) {
            if (entity.type().equals("SECTION")) {
                section = entity.text(2);
                int at = entity.groups().indexOf(new Entity.Group(9, "$INSUNITS"));
                unit = at >= 0 && at + 1 < entity.groups().size()
                        ? UNITS.getOrDefault(entity.groups().get(at + 1).value().strip(), 0.0)
                        : unit;
            } else if (entity.type().equals("ENDSEC")) {
                section = "";
            } else if (section.equals("ENTITIES")) {
                entities.add(entity);
            } else if (entity.type().equals("BLOCK")) {
                block = new ArrayList<>(List.of(entity));
                blocks.put(entity.text(2).toUpperCase(Locale.ROOT), block);
            } else if (section.equals("BLOCKS")) {
                block.add(entity);
            } else if (entity.type().equals("LAYER") && (entity.number(62, 1) < 0 || entity.has(70, 1))) {
                hidden.add(entity.text(2));
            }
        }
        if (!section.isEmpty() && !section.equals("OBJECTS")) {
            throw new FileException(input.file(), "is cut short, in its " + Decimals.shortened(section) + " section");
        }
        return new DxfFile(entities, blocks, hidden, unit);
    }

    private static List<Entity> records(Input input, Work work) throws FileException {
        List<Entity> records = new ArrayList<>();
        Iterator<String> lines = decoded(input).lines().iterator();
        List<Entity.Group> groups = new ArrayList<>();
        for (int line = 1; lines.hasNext(); line += 2) {
            String code = lines.next().strip();
            if (!lines.hasNext()) {
                break;
            }
            String value = lines.next();
            int number;
            try {
                number = Integer.parseInt(code);
            } catch (NumberFormatException e) {
                throw new FileException(
                        input.file(),
                        "is not valid DXF at line " + line + ": “" + Decimals.shortened(code) + "” is no group code",
                        e);
            }
            if (number == 0 && value.strip().equals("EOF")) {
                break;
            } else if (number == 0) {
                work.checkpoint();
                groups = new ArrayList<>();
                records.add(new Entity(input.file(), line + 1, value.strip(), groups));
            } else if (number < 100 || number == 230) {
                groups.add(new Entity.Group(number, number == 9 ? value.strip() : value));
            }
        }
        return records;
    }

    /** Files since 2007 are UTF-8. Older ones name a Windows code page, though many programs write UTF-8 there too. */
    private static String decoded(Input input) {
        Charset first = input.evidentCharset().orElse(StandardCharsets.UTF_8);
        String text = new String(input.bytes(), first);
        if (input.evidentCharset().isEmpty() && text.indexOf('\uFFFD') >= 0) {
            String page = Pattern.compile("ANSI_(\\d{3,4})")
                    .matcher(input.head())
                    .results()
                    .map(found -> found.group(1))
                    .findFirst()
                    .orElse("1252");
            String name = Stream.of("windows-" + page, "MS" + page)
                    .filter(Charset::isSupported)
                    .findFirst()
                    .orElse("ISO-8859-1");
            return new String(input.bytes(), Charset.forName(name));
        }
        return text.replaceFirst("^[\\uFEFF\\r\\n]+", "");
    }
}
