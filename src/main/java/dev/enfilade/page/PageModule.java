package dev.enfilade.page;

import org.teavm.jso.JSExportClasses;

/** Where TeaVM begins: the classes that a page's script can use. */
@JSExportClasses({PageGame.class, Choice.class})
public final class PageModule {
    private PageModule() {}
}
