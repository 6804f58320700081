// Times CGAL's straight skeleton of one polygon, for the benchmarks to compare with.
// Reads rings, the shell first, each as a count and that many x y pairs. Prints the best of five runs in milliseconds.
#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Polygon_with_holes_2.h>
#include <CGAL/create_straight_skeleton_from_polygon_with_holes_2.h>

#include <algorithm>
#include <chrono>
#include <iostream>
#include <vector>

using Kernel = CGAL::Exact_predicates_inexact_constructions_kernel;

int main() {
  std::vector<CGAL::Polygon_2<Kernel>> rings;
  for (int count; std::cin >> count;) {
    rings.emplace_back();
    for (double x, y; count-- > 0 && std::cin >> x >> y;) rings.back().push_back({x, y});
  }
  CGAL::Polygon_with_holes_2<Kernel> polygon(rings.front(), rings.begin() + 1, rings.end());

  double best = 1e300;
  for (int run = 0; run < 5; run++) {
    auto start = std::chrono::steady_clock::now();
    if (!CGAL::create_interior_straight_skeleton_2(polygon)) return 1;
    best = std::min(best, std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
  }
  std::cout << best << '\n';
}
