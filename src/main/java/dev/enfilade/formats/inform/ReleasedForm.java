package dev.enfilade.formats.inform;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Puts a newly generated source into the words that release 0.1 had for the same plan. Its exports have no fingerprints,
 * so only this can show that one is untouched. A statement that is not put right costs no more than a needless copy.
 */
final class ReleasedForm {
    private static final Pattern PRINTED =
            Pattern.compile("(?m)^The printed name of (\\S+) is \"(.*)\"\\.( \\S+ is plural-named\\.)?$");
    private static final Pattern PLACE_NAME = Pattern.compile("\\[([A-Za-z0-9-]+-(?:room|area))]");
    private static final Pattern INTRODUCED = Pattern.compile("(?m)^The (\\S+) is planned\\.\n");
    private static final Pattern SURFACE = Pattern.compile("(?m)^(\\S+) is an? [a-z ]*surface\\.");
    private static final Pattern STARTING = Pattern.compile("(?m)^The starting-place of (\\S+) is (\\S+)\\.$");
    private static final Pattern UNNAMED_ARTICLE = Pattern.compile(PRINTED.pattern() + "(?!\nThe indefinite article)");

    private ReleasedForm() {}

    static List<Statement> of(String source) {
        String text = source.replaceAll("(?m)^(The [a-z -]+ of \\S+ is) usually \"", "$1 \"")
                .replaceAll("(?m)^(The description of \\S+-area is \".*)\"\\.$", "$1[line break]\".")
                .replaceAll(
                        "(?m)^(\\S+-thing is) an? (wearable |)((?:locked |closed |openable )*(?:landmark|receptacle)\\.)",
                        "$1 a $2portable $3")
                .replaceAll("(?m)^(The printed name of (\\S+-door) is)", "$2 is titled.\n$1")
                .replaceAll(" as \\S+ when \\S+ is now-found\\.\nUnderstand (.* is way-giving\\.)", " or $1")
                .replaceAll("(?m) when \\S+ is way-giving\\.$", ".")
                .replace("\tno-exit\t", "\tno-passage\t");
        return Statement.split(withPlacesAsserted(withArticles(withNamesSpeltOut(text)))).stream()
                .map(ReleasedForm::withThreeColumnsOfViews)
                .toList();
    }

    /** An area's name may be its room's, and a destination may have either. */
    private static String withNamesSpeltOut(String text) {
        Map<String, String> names = new HashMap<>();
        PRINTED.matcher(text).results().forEach(line -> names.put(line.group(1), speltOut(line.group(2), names)));
        return speltOut(text, names);
    }

    private static String speltOut(String text, Map<String, String> names) {
        return PLACE_NAME
                .matcher(text)
                .replaceAll(name -> Matcher.quoteReplacement(names.getOrDefault(name.group(1), name.group())));
    }

    private static String withArticles(String text) {
        Set<String> common = namesIn(INTRODUCED, text);
        return UNNAMED_ARTICLE.matcher(INTRODUCED.matcher(text).replaceAll("")).replaceAll(line -> {
            String name = line.group(1);
            if (!common.contains(name)) {
                return Matcher.quoteReplacement(
                        line.group() + (name.endsWith("-thing") ? " " + name + " is personally-named." : ""));
            }
            String plural = Objects.requireNonNullElse(line.group(3), "");
            return Matcher.quoteReplacement("The printed name of " + name + " is \"" + line.group(2) + "\"."
                    + SourceText.property(
                            "indefinite article", name, InformText.usualArticle(line.group(2), !plural.isEmpty()))
                    + plural);
        });
    }

    private static String withPlacesAsserted(String text) {
        Set<String> surfaces = namesIn(SURFACE, text);
        return STARTING.matcher(text)
                .replaceAll(line -> surfaces.contains(line.group(2)) ? "$1 is on $2." : "$1 is in $2.");
    }

    private static Set<String> namesIn(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(line -> line.group(1)).collect(Collectors.toSet());
    }

    private static Statement withThreeColumnsOfViews(Statement statement) {
        return statement.text().startsWith("Table of Views\n")
                ? Statement.split(statement.text().replaceAll("(?m)^((?:[^\t\n]*\t){2}[^\t\n]*)\t.*", "$1"))
                        .get(0)
                : statement;
    }
}
