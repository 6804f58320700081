package dev.enfilade.text;

import java.util.List;
import java.util.Map;

/** English for several of a thing. */
public final class Counting {
    /** From one. */
    public static final List<String> NUMBERS = List.of(
            "one",
            "two",
            "three",
            "four",
            "five",
            "six",
            "seven",
            "eight",
            "nine",
            "ten",
            "eleven",
            "twelve",
            "thirteen",
            "fourteen",
            "fifteen",
            "sixteen",
            "seventeen",
            "eighteen",
            "nineteen",
            "twenty");

    private static final Map<String, String> IRREGULAR = Map.of(
            "mouse",
            "mice",
            "foot",
            "feet",
            "tooth",
            "teeth",
            "goose",
            "geese",
            "man",
            "men",
            "woman",
            "women",
            "child",
            "children",
            "person",
            "people",
            "fish",
            "fish",
            "sheep",
            "sheep");

    private Counting() {}

    /** A count in words, up to twenty. */
    public static String number(int count) {
        return count >= 1 && count <= NUMBERS.size() ? NUMBERS.get(count - 1) : String.valueOf(count);
    }

    /** {@code 1 chair}, {@code 2 chests of drawers}. */
    public static String of(long count, String name) {
        return count + " " + (count == 1 ? name : plural(name));
    }

    /** The plural of a name. One that is plural already, or does not end in a plain letter, stays as it is. */
    public static String plural(String name) {
        int of = name.indexOf(" of ");
        if (of > 0) {
            return plural(name.substring(0, of)) + name.substring(of);
        }
        String last = name.substring(name.lastIndexOf(' ') + 1);
        if (IRREGULAR.containsKey(last)) {
            return name.substring(0, name.length() - last.length()) + IRREGULAR.get(last);
        }
        if (name.matches("(?s).*(ss|us|x|z|ch|sh)")) {
            return name + "es";
        } else if (name.matches("(?s).*[^aeiou]y")) {
            return name.substring(0, name.length() - 1) + "ies";
        } else if (name.matches("(?s).*(lf|eaf|ife)")) {
            return name.replaceFirst("fe?$", "ves");
        }
        return name.matches("(?s).*[a-rt-zA-Z]") ? name + "s" : name;
    }

    /** The first five of some names, and how many more there are. */
    public static String some(List<String> names) {
        return String.join(", ", names.subList(0, Math.min(5, names.size())))
                + (names.size() > 5 ? " and " + (names.size() - 5) + " more" : "");
    }
}
