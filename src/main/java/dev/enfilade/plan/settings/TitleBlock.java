package dev.enfilade.plan.settings;

import io.soabase.recordbuilder.core.RecordBuilder;

/** What a printed sheet's title block says, beside the plan's title and author. Each is free text, and may be empty. */
@RecordBuilder
public record TitleBlock(String client, String address, String number, String revision, String date)
        implements TitleBlockBuilder.With {
    public static final TitleBlock NONE = new TitleBlock("", "", "", "", "");
}
