package dev.enfilade.formats;

import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import java.util.List;

/** A plan as read, with an account of what the reader guessed or left out. */
public record Imported(Plan plan, List<Problem> problems) {}
