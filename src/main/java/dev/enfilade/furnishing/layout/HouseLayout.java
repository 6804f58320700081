package dev.enfilade.furnishing.layout;

import dev.enfilade.plan.Plan;
import java.util.List;

/** A plan with a house in place of one of its rooms, and the orders to furnish the house's rooms. */
record HouseLayout(Plan plan, List<Furnisher.Order> orders, FurnishingResult.Result result) {}
