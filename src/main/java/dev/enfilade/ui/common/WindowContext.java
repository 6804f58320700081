package dev.enfilade.ui.common;

import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Notices;
import dev.enfilade.editor.document.Scheduler;
import dev.enfilade.editor.session.LiveAnalysis;

/** What a panel, a dialog or the canvas knows of its window. One that needs a model as well, such as the crowd's, is handed it separately. */
public record WindowContext(
        Document document,
        LiveAnalysis live,
        Scheduler scheduler,
        Notices notices,
        ViewState state,
        WindowActions actions) {}
