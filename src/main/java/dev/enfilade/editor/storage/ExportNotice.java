package dev.enfilade.editor.storage;

import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Notices;
import dev.enfilade.formats.spi.ExportFormat;
import dev.enfilade.plan.Plan;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The notice of what the last export had to warn of. What the next export would tell again may have been mended by any change to the
 * plan, and is then taken away. What is told only once stays until it is dismissed.
 */
final class ExportNotice {
    private record Posted(String topic, Plan plan, String lasting) {}

    private final Document document;
    private final Notices notices;
    private @Nullable Posted posted;

    ExportNotice(Document document, Notices notices) {
        this.document = document;
        this.notices = notices;
        document.onChange(() -> {
            if (posted != null && !document.isPreviewing() && !posted.plan.equals(document.plan())) {
                retire();
            }
        });
    }

    void post(Path file, ExportFormat.Written written) {
        retire();
        if (!written.warning().isEmpty()) {
            String opening = "Exported “" + file.getFileName() + "”. ";
            posted = new Posted(
                    written.warning(),
                    document.plan(),
                    written.toldOnce().isEmpty() ? "" : opening + written.toldOnce());
            notices.post(posted.topic, opening + written.warning());
        }
    }

    private void retire() {
        Posted last = posted;
        posted = null;
        if (last == null
                || notices.waiting().stream().noneMatch(notice -> notice.topic().equals(last.topic))) {
            return;
        }
        if (last.lasting.isEmpty()) {
            notices.dismiss(last.topic);
        } else {
            notices.post(last.topic, last.lasting);
        }
    }
}
