package dev.enfilade.formats.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The kinds of file that hold someone's own work, which only a file of the same kind may replace. They are told by
 * telltale text and not by parsing, so that a damaged one is protected too.
 */
enum ProtectedFormat {
    PLAN("an Enfilade plan", ".enfilade"),
    INFORM_SOURCE("Inform 7 source", ".ni", ".i7", ".i7x"),
    FURNITURE_LIBRARY("a furniture library", ".furniture"),
    STUDY_LOG("a study log"),
    SAVED_GAME("a saved game"),
    GEOJSON("a GeoJSON floorplan"),
    IMDF_ZIP("an IMDF archive"),
    GEOJSON_ZIP("a zip of GeoJSON floorplans"),
    OTHER_ZIP("a zipped floorplan"),
    INDOORGML("an IndoorGML floorplan"),
    OPENSTREETMAP("an OpenStreetMap floorplan", ".osm"),
    SWEET_HOME("a Sweet Home 3D plan", ".sh3d"),
    CAD("a CAD drawing", ".dxf", ".dwg");

    private static final int HEAD = 4096;
    private static final Pattern PICTURE_OR_TABLE =
            Pattern.compile("\\A(?:\\x89PNG|%PDF|\\w++(?:,\\w++){1,50}\r?\n|<(?s:.*?)(?<=<)(?:svg|graphml)\\b)");

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<String> extensions;

    ProtectedFormat(String title, String... extensions) {
        this.title = title;
        this.extensions = List.of(extensions);
    }

    String title() {
        return title;
    }

    /** The work that a file holds. Its name decides only where its content says nothing. */
    static Optional<ProtectedFormat> heldBy(InputFile file) {
        String head = text(file.bytes(), HEAD);
        // A collection with no features, and nothing nested in it, holds no work.
        if (head.isEmpty() || has(head, "\\A\\{[^{\\[]*\"features\"\\s*:\\s*\\[\\s*][^{\\[]*\\z")) {
            return Optional.empty();
        }
        return of(file.bytes()).or(() -> PICTURE_OR_TABLE.matcher(head).find() ? Optional.empty() : named(file.file()));
    }

    private static Optional<ProtectedFormat> named(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(format -> format.extensions.stream().anyMatch(name::endsWith))
                .findFirst();
    }

    static Optional<ProtectedFormat> of(byte[] content) {
        String head = text(content, HEAD);
        if (has(head, "\\A\"?participant\\W+quest\\W+step\\W+time\\b")) {
            return Optional.of(STUDY_LOG);
        } else if (PICTURE_OR_TABLE.matcher(head).find()) {
            return Optional.empty();
        } else if (head.startsWith("PK\3\4")) {
            return ofZip(text(content, content.length));
        } else if (head.startsWith("{") || head.startsWith("<<<<<<<")) {
            return isFormat(head, "enfilade") ? Optional.of(PLAN) : ofJson(text(content, content.length));
        }
        return head.startsWith("<") ? ofXml(head) : ofText(text(content, content.length));
    }

    /** A zip spells out the names of its entries. */
    private static Optional<ProtectedFormat> ofZip(String zip) {
        if (zip.contains("Home.xml") || zip.contains("HomePK")) {
            return Optional.of(SWEET_HOME);
        } else if (zip.contains(".geojson")) {
            return Optional.of(zip.contains("manifest.json") ? IMDF_ZIP : GEOJSON_ZIP);
        }
        return when(has(zip, "\\.(?i:enfilade|osm|i?gml|dxf)PK"), OTHER_ZIP);
    }

    private static Optional<ProtectedFormat> ofJson(String json) {
        if (isFormat(json, "enfilade")) {
            return Optional.of(PLAN);
        } else if (isFormat(json, "enfilade-saved-game")) {
            return Optional.of(SAVED_GAME);
        }
        boolean derived = !has(json, "\"enfilade\"\\s*:")
                && ((has(json, "\\A\\{[^{\\[]*\"north\"\\s*:") && has(json, "\"node\"\\s*:"))
                        || (has(json, "\"kind\"\\s*:\\s*\"location\"") && json.contains("\"neighbours\"")));
        return when(
                !derived && has(json, "\"type\"\\s*:\\s*\"(?:Feature|FeatureCollection|(?:Multi)?Polygon)\""), GEOJSON);
    }

    private static boolean isFormat(String json, String format) {
        return has(json, "\"format\"\\s*:\\s*\"" + format + "\"");
    }

    private static Optional<ProtectedFormat> ofXml(String head) {
        return when(has(head, "<(?:\\w+:)?(?:IndoorFeatures|MultiLayeredGraph)\\b"), INDOORGML)
                .or(() -> when(has(head, "<osm\\b"), OPENSTREETMAP))
                .or(() -> when(has(head, "<home\\b"), SWEET_HOME));
    }

    private static Optional<ProtectedFormat> ofText(String text) {
        boolean story = has(text, "\\A\"[^\"\r\n]*+\"(?: by [^\r\n]++)?[ .]*+[\r\n]")
                || text.contains("Volume 5 - Your own story")
                || text.contains(" is a room.");
        return when(has(text, "\\A(?:AC1\\d{3}|AutoCAD Binary DXF)|(?m:^ *+0\\s++SECTION\\s++2\\s)"), CAD)
                .or(() -> when(story, INFORM_SOURCE))
                .or(() -> when(
                        has(
                                text,
                                "(?m)^(?:class|plan|block|house) [\\p{L}\\d-]++(?: *+: *+[\\p{L}\\d-]++)? *+\\R[ \t]"),
                        FURNITURE_LIBRARY));
    }

    private static Optional<ProtectedFormat> when(boolean found, ProtectedFormat format) {
        return found ? Optional.of(format) : Optional.empty();
    }

    private static boolean has(String text, String pattern) {
        return Pattern.compile(pattern, Pattern.DOTALL).matcher(text).find();
    }

    /** The first bytes as text. Without zeros and a byte-order mark, ASCII reads alike in every Unicode encoding. */
    private static String text(byte[] content, int most) {
        return new String(content, 0, Math.min(most, content.length), ISO_8859_1)
                .replace("\0", "")
                .replaceFirst("\\A(?:\\xEF\\xBB\\xBF|\\xFF\\xFE|\\xFE\\xFF)?\\s*", "");
    }
}
