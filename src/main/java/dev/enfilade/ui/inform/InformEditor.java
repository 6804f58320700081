package dev.enfilade.ui.inform;

import dev.enfilade.formats.inform.InformSyntax;
import dev.enfilade.text.Keyword;
import dev.enfilade.ui.common.Widgets;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javafx.application.Platform;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/** A text area for Inform 7, with colours, line numbers, indenting by tabs, and completion of source names. */
final class InformEditor extends CodeArea {
    private static final int MOST_SUGGESTIONS = 14;
    private static final Pattern WORD_BEFORE = Pattern.compile("[A-Za-z0-9-]*$");

    private final IntegerProperty firstLine = new SimpleIntegerProperty(1);
    private final ContextMenu suggestions = new ContextMenu();
    private final SortedSet<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    private final SortedSet<String> stale = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    InformEditor() {
        getStyleClass().add("inform-editor");
        setWrapText(true);
        setParagraphGraphicFactory(this::lineNumber);
        plainTextChanges().subscribe(change -> {
            suggestions.hide();
            colour();
        });
        addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        setContextMenu(new ContextMenu(
                Widgets.item("Undo", "", this::undo),
                Widgets.item("Redo", "", this::redo),
                new SeparatorMenuItem(),
                Widgets.item("Cut", "", this::cut),
                Widgets.item("Copy", "", this::copy),
                Widgets.item("Paste", "", this::paste),
                new SeparatorMenuItem(),
                Widgets.item("Complete a name", "", () -> Platform.runLater(this::complete))));
    }

    /** Numbers the lines as the whole source does, from the first that has any text. */
    void setFirstLine(int line) {
        firstLine.set(line - blankLinesAtTop());
    }

    private int blankLinesAtTop() {
        return (int) getText().lines().takeWhile(String::isEmpty).count();
    }

    /** Tells it the names that the plan gives, and those that an edit of the plan has left behind. */
    void setNames(Collection<String> known, Collection<String> leftBehind) {
        if (!known.equals(names) || !Set.copyOf(leftBehind).equals(stale)) {
            names.clear();
            names.addAll(known);
            stale.clear();
            stale.addAll(leftBehind);
            colour();
        }
    }

    /** Selects a line, counted from 1 at the first that has any text. */
    void selectLine(int line) {
        int paragraph = Math.min(line - 1 + blankLinesAtTop(), getParagraphs().size() - 1);
        selectRange(paragraph, 0, paragraph, getParagraphLength(paragraph));
        showParagraphInViewport(paragraph);
    }

    private Node lineNumber(int paragraph) {
        Label number = new Label();
        number.textProperty().bind(firstLine.add(paragraph).asString());
        number.getStyleClass().add("lineno");
        number.setMaxHeight(Double.MAX_VALUE);
        return number;
    }

    private void colour() {
        String text = getText();
        if (text.isEmpty()) {
            return;
        }
        StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
        Deque<MatchResult> used = new ArrayDeque<>(InformSyntax.names(text));
        for (InformSyntax.Run run : InformSyntax.runs(text)) {
            List<String> style = List.of("inform-" + Keyword.of(run.kind()));
            int at = run.start();
            while (!used.isEmpty() && used.getFirst().start() < run.end()) {
                MatchResult name = used.removeFirst();
                if (names.contains(name.group()) || stale.contains(name.group())) {
                    spans.add(style, name.start() - at);
                    spans.add(
                            List.of(stale.contains(name.group()) ? "inform-stale" : "inform-name"),
                            name.end() - name.start());
                    at = name.end();
                }
            }
            spans.add(style, run.end() - at);
        }
        setStyleSpans(0, spans.create());
    }

    private void key(KeyEvent event) {
        boolean plain = !event.isControlDown() && !event.isMetaDown() && !event.isAltDown();
        if (!isEditable()) {
            return;
        } else if (event.getCode() == KeyCode.ENTER && plain) {
            breakLine();
        } else if (event.getCode() == KeyCode.TAB
                && plain
                && (event.isShiftDown() || getSelectedText().contains("\n"))) {
            indent(!event.isShiftDown());
        } else if (event.getCode() == KeyCode.SPACE && event.isControlDown()) {
            complete();
        } else {
            return;
        }
        event.consume();
    }

    private String lineBeforeCaret() {
        return getText(getCurrentParagraph()).substring(0, getCaretColumn());
    }

    /** The new line is indented as the last was, by one tab more after a colon, and by none after the full stop that ends a rule. */
    private void breakLine() {
        String line = lineBeforeCaret();
        String tabs = line.replaceFirst("(?s)[^\t].*", "");
        String ending = line.stripTrailing();
        replaceSelection(
                "\n" + (ending.endsWith(":") ? tabs + "\t" : ending.isEmpty() || ending.endsWith(".") ? "" : tabs));
        requestFollowCaret();
    }

    private void indent(boolean further) {
        String text = getText();
        int start = text.lastIndexOf('\n', getSelection().getStart() - 1) + 1;
        int lineEnd = text.indexOf(
                '\n', Math.max(getSelection().getStart(), getSelection().getEnd() - 1));
        int end = lineEnd < 0 ? text.length() : lineEnd;
        boolean selecting = getSelection().getLength() > 0;
        String lines = text.substring(start, end);
        String moved = further ? lines.replaceAll("(?m)^(?=.)", "\t") : lines.replaceAll("(?m)^\t", "");
        replaceText(start, end, moved);
        if (selecting) {
            selectRange(start, start + moved.length());
        }
    }

    /** Offers the source names that hold the word before the caret, those that begin with it first. */
    private void complete() {
        String typed = WORD_BEFORE
                .matcher(lineBeforeCaret())
                .results()
                .findFirst()
                .map(MatchResult::group)
                .orElse("");
        String part = typed.toLowerCase(Locale.ROOT);
        int end = getCaretPosition();
        List<MenuItem> items = names.stream()
                .filter(name -> name.toLowerCase(Locale.ROOT).contains(part))
                .sorted(Comparator.comparing(
                        name -> !name.toLowerCase(Locale.ROOT).startsWith(part)))
                .limit(MOST_SUGGESTIONS)
                .map(name -> Widgets.item(name, "", () -> replaceText(end - typed.length(), end, name)))
                .toList();
        suggestions.getItems().setAll(items);
        if (items.size() == 1) {
            items.get(0).fire();
        } else {
            getCaretBounds().ifPresent(caret -> suggestions.show(this, caret.getMinX(), caret.getMaxY()));
        }
    }
}
