package dev.enfilade.page.teavm;

import org.teavm.jso.JSBody;

/** Stands for {@link java.text.Normalizer} in the page, where the browser does the work. */
public final class Normalizer {
    /** Unicode's normal forms. */
    public enum Form {
        NFC,
        NFD,
        NFKC,
        NFKD
    }

    private Normalizer() {}

    public static String normalize(CharSequence text, Form form) {
        return inBrowser(text.toString(), form.name());
    }

    @JSBody(
            params = {"text", "form"},
            script = "return text.normalize(form);")
    private static native String inBrowser(String text, String form);
}
