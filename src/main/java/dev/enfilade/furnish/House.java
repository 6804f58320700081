package dev.enfilade.furnish;

import dev.enfilade.plan.Plan;
import java.util.List;

/** A plan with a house in place of one of its rooms, and the orders to furnish the house's rooms. */
record House(Plan plan, List<Furnisher.Order> orders, Furnishing.Result result) {}
