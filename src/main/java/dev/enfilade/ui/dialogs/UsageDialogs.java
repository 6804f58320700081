package dev.enfilade.ui.dialogs;

import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.inspector.UsageText;
import dev.enfilade.plan.usage.Activity;
import dev.enfilade.plan.usage.Assertion;
import dev.enfilade.plan.usage.UsageSettings;
import dev.enfilade.text.Keyword;
import dev.enfilade.ui.common.FormDialog;
import dev.enfilade.ui.common.WindowContext;
import java.util.List;
import javafx.scene.control.TextArea;

/** The dialogs for a plan's schedule, and for the edges of common sense that the plan adds or bans. */
public final class UsageDialogs {
    private UsageDialogs() {}

    private static TextArea area(String id, String text, String prompt, int rows) {
        TextArea area = new TextArea(text);
        area.setId(id);
        area.setPromptText(prompt);
        area.setPrefRowCount(rows);
        area.setPrefColumnCount(30);
        return area;
    }

    public static void schedule(WindowContext context) {
        Document document = context.document();
        TextArea bookings = area(
                "dialog-bookings", UsageText.bookings(document.plan().usage()), "classroom 10:00-11:30 40 lecture", 6);
        TextArea motivations =
                area("dialog-motivations", UsageText.motivations(document.plan().usage()), "eat 12:00-13:30 80%", 3);
        FormDialog dialog =
                new FormDialog(
                        context.actions().stage(),
                        "Schedule",
                        "A booking is a room's name or a label, the hours, how many people, and an activity: "
                                + Keyword.choices(Activity.class)
                                + ". The rooms of a label share its people. A motivation is an activity that some share of the people would rather do, once, in those hours.",
                        "Save") {
                    @Override
                    protected void accept() {
                        List<UsageSettings.Booking> booked = UsageText.readBookings(bookings.getText());
                        List<UsageSettings.Motivation> motives = UsageText.readMotivations(motivations.getText());
                        document.edit(
                                "Change schedule",
                                plan -> plan.withUsage(
                                        plan.usage().withBookings(booked).withMotivations(motives)));
                    }
                };
        dialog.row("Bookings", bookings);
        dialog.row("Motivations", motivations);
        dialog.show();
    }

    public static void edges(WindowContext context) {
        Document document = context.document();
        TextArea edges = area("dialog-edges", UsageText.edges(document.plan().usage()), "piano is found in office", 8);
        FormDialog dialog =
                new FormDialog(
                        context.actions().stage(),
                        "Your own common sense",
                        "One edge a line, kept with the plan: “piano is found in office”, “attic is used for sleeping 4”. The number is its weight, which is 9 unless you say. "
                                + "“plant is not found in office” bans an edge.",
                        "Save") {
                    @Override
                    protected void accept() {
                        List<Assertion> read = UsageText.readEdges(edges.getText());
                        document.edit(
                                "Change edges",
                                plan -> plan.withUsage(plan.usage().withAssertions(read)));
                    }
                };
        dialog.row("Edges", edges);
        dialog.show();
    }
}
