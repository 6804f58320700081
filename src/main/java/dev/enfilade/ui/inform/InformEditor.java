package dev.enfilade.ui.inform;

import dev.enfilade.formats.inform.InformSyntax;
import dev.enfilade.text.Keyword;
import dev.enfilade.ui.common.Widgets;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/** A text area for Inform 7, with colours, line numbers, indenting by tabs, and completion of source names. */
final class InformEditor extends CodeArea {
    private static final int MOST_SUGGESTIONS = 14;
    private static final Pattern WORD_BEFORE = Pattern.compile("[A-Za-z0-9-]*$");

    private static final List<InformSyntax.Kind> KINDS = List.of(InformSyntax.Kind.values());

    /** The style classes: one for each kind of run, and then two for names. */
    private static final List<List<String>> STYLES = Stream.concat(
                    KINDS.stream().map(Keyword::of), Stream.of("name", "stale"))
            .map(style -> List.of("inform-" + style))
            .toList();

    private static final char NAME = (char) (STYLES.size() - 2);
    private static final char STALE = (char) (STYLES.size() - 1);
    private static final char UNPAINTED = (char) STYLES.size();
    private static final String MARKED = "marked-line";
    private static final String DIFFERING = "differing-line";

    /** The index of the style that each character has now, so that a keystroke restyles only what it must. */
    private final StringBuilder painted = new StringBuilder();

    private final IntegerProperty firstLine = new SimpleIntegerProperty(1);
    private final NameSuggestions suggestions = new NameSuggestions();
    private final NavigableSet<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    private final NavigableSet<String> stale = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    private int marked = -1;

    InformEditor() {
        getStyleClass().add("inform-editor");
        setWrapText(true);
        setParagraphGraphicFactory(this::lineNumber);
        multiPlainChanges().subscribe(changes -> {
            changes.forEach(change -> painted.replace(
                    change.getPosition(),
                    change.getRemovalEnd(),
                    String.valueOf(UNPAINTED).repeat(change.getInserted().length())));
            suggestions.hide();
            unmark();
            colour();
        });
        caretPositionProperty().addListener((property, was, now) -> suggestions.hide());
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
    void setNames(Set<String> known, Collection<String> leftBehind) {
        if (!names.equals(known) || !stale.equals(Set.copyOf(leftBehind))) {
            names.clear();
            names.addAll(known);
            stale.clear();
            stale.addAll(leftBehind);
            colour();
        }
    }

    /**
     * Marks a line until the next edit. It is not selected, since the author may be typing and would replace it.
     *
     * @param line counted from 1 at the first that has any text
     */
    void markLine(int line) {
        unmark();
        marked = Math.min(line - 1 + blankLinesAtTop(), getParagraphs().size() - 1);
        styleLines(MARKED, paragraph -> paragraph == marked);
        showParagraphInViewport(marked);
    }

    /** Puts the caret in the marked line, and takes the keyboard. */
    void editMarkedLine() {
        if (marked >= 0) {
            moveTo(marked, getParagraphLength(marked));
            requestFocus();
        }
    }

    /** An edit may have moved the marked line, or made several of it. */
    private void unmark() {
        if (marked >= 0) {
            styleLines(MARKED, paragraph -> false);
        }
        marked = -1;
    }

    /** Shades some lines, counted from 0, and no others. */
    void markDiffering(Set<Integer> lines) {
        styleLines(DIFFERING, lines::contains);
    }

    private void styleLines(String style, IntPredicate wanted) {
        for (int paragraph = 0; paragraph < getParagraphs().size(); paragraph++) {
            Set<String> styles = new TreeSet<>(getParagraph(paragraph).getParagraphStyle());
            if (wanted.test(paragraph) ? styles.add(style) : styles.remove(style)) {
                setParagraphStyle(paragraph, List.copyOf(styles));
            }
        }
    }

    private Node lineNumber(int paragraph) {
        Label number = new Label();
        number.textProperty().bind(firstLine.add(paragraph).asString());
        number.getStyleClass().add("lineno");
        number.setMaxHeight(Double.MAX_VALUE);
        return number;
    }

    private char[] stylesOf(String text) {
        char[] styles = new char[text.length()];
        InformSyntax.runs(text)
                .forEach(run -> Arrays.fill(styles, run.start(), run.end(), (char) KINDS.indexOf(run.kind())));
        for (MatchResult name : InformSyntax.names(text)) {
            if (names.contains(name.group()) || stale.contains(name.group())) {
                Arrays.fill(styles, name.start(), name.end(), stale.contains(name.group()) ? STALE : NAME);
            }
        }
        return styles;
    }

    private void colour() {
        char[] styles = stylesOf(getText());
        int from = Arrays.mismatch(styles, painted.toString().toCharArray());
        if (from < 0) {
            return;
        }
        int to = styles.length;
        while (styles[to - 1] == painted.charAt(to - 1)) {
            to--;
        }
        StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
        int start = from;
        for (int at = from + 1; at <= to; at++) {
            if (at == to || styles[at] != styles[start]) {
                spans.add(STYLES.get(styles[start]), at - start);
                start = at;
            }
        }
        painted.replace(from, to, new String(styles, from, to - from));
        setStyleSpans(from, spans.create());
    }

    private void key(KeyEvent event) {
        boolean plain = !event.isControlDown() && !event.isMetaDown() && !event.isAltDown();
        if (plain && suggestions.takes(event.getCode())) {
            event.consume();
            return;
        } else if (!isEditable()) {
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
        List<String> found = names.stream()
                .filter(name -> name.toLowerCase(Locale.ROOT).contains(part))
                .sorted(Comparator.comparing(
                        name -> !name.toLowerCase(Locale.ROOT).startsWith(part)))
                .limit(MOST_SUGGESTIONS)
                .toList();
        Consumer<String> insert = name -> replaceText(end - typed.length(), end, name);
        if (found.size() == 1) {
            insert.accept(found.get(0));
        } else if (!found.isEmpty()) {
            getCaretBounds().ifPresent(caret -> suggestions.offer(found, this, caret, insert));
        }
    }
}
