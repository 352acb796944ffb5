/* puzzlesolve from C: shortest solutions to sliding tiles, Klotski and other puzzles.
 *
 * A solver may serve many threads at once. A query or an answer belongs to one thread at a time,
 * apart from puzzlesolve_query_cancel. Text is UTF-8. Each `free` accepts NULL. */
#ifndef PUZZLESOLVE_H
#define PUZZLESOLVE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C. */
typedef struct puzzlesolve_solver puzzlesolve_solver;
typedef struct puzzlesolve_query puzzlesolve_query;
typedef struct puzzlesolve_answer puzzlesolve_answer;

/* The command's exit codes. */
typedef enum {
  PUZZLESOLVE_SOLVED = 0,
  PUZZLESOLVE_UNSOLVABLE = 1,
  PUZZLESOLVE_BAD_INPUT = 2,
  PUZZLESOLVE_LIMIT = 3,
  PUZZLESOLVE_FAILED = 4,
  PUZZLESOLVE_CANCELLED = 130
} puzzlesolve_status;

/* Called often, by one thread at a time, but not always the caller's. `bound` is -1 where none is
 * known. Return 0 to go on, and anything else to cancel. */
typedef int (*puzzlesolve_progress)(void* context, const char* activity, int64_t bound,
                                    uint64_t nodes);
/* The answer lasts until this returns. Return 0 to go on. */
typedef int (*puzzlesolve_visitor)(void* context, puzzlesolve_answer* answer);
/* NOLINTEND(modernize-use-using, readability-identifier-naming) */

/* 0 threads are all cores, and 0 bytes three quarters of what is free. Tables are kept in
 * `cache_folder`: for NULL where the command keeps them, and for "" nowhere. NULL if memory is out.
 */
puzzlesolve_solver* puzzlesolve_solver_new(unsigned threads, uint64_t bytes,
                                           const char* cache_folder);
void puzzlesolve_solver_free(puzzlesolve_solver* solver);

/* A command's name, such as "lloyd", "blocks" or "water". NULL if memory is out. What is set is
 * copied, and is checked by the solve, so that all errors come in one place. */
puzzlesolve_query* puzzlesolve_query_new(const char* puzzle);
void puzzlesolve_query_free(puzzlesolve_query* query);
/* Row by row. 0 is a blank, -2 a wall, and in a goal -1 is any tile. */
void puzzlesolve_query_board(puzzlesolve_query* query, const int* tiles, int width, int height);
void puzzlesolve_query_goal(puzzlesolve_query* query, const int* tiles, int width, int height);
/* Adds an operand of jugs, a clock or rules, as on the command line. */
void puzzlesolve_query_operand(puzzlesolve_query* query, const char* text);
/* An option of the command, without its dashes: "algo" and "astar", a deadline as "within" and
 * "50ms", a known solution as "shorten" and "ULDR". A switch takes "", and NULL unsets it. */
void puzzlesolve_query_option(puzzlesolve_query* query, const char* name, const char* value);
void puzzlesolve_query_progress(puzzlesolve_query* query, puzzlesolve_progress callback,
                                void* context);
/* From any thread: stops the solve of this query that is under way, or else the next. */
void puzzlesolve_query_cancel(puzzlesolve_query* query);

/* An answer in every case. It is NULL only if memory is out, and then reads as PUZZLESOLVE_FAILED.
 */
puzzlesolve_answer* puzzlesolve_solve(puzzlesolve_solver* solver, puzzlesolve_query* query);
/* Passes on all shortest solutions, or as many as the option "solutions" says. Where there is none,
 * or a limit cuts the list, the last answer says why. */
void puzzlesolve_solve_each(puzzlesolve_solver* solver, puzzlesolve_query* query,
                            puzzlesolve_visitor visit, void* context);
/* Replays moves, in any form that the command's verify reads. The status is PUZZLESOLVE_SOLVED if
 * they solve the puzzle and PUZZLESOLVE_UNSOLVABLE if not, the message is the verdict, and the cost
 * that of the legal moves. Its text is "json" and, under the option "review", "html". Under that
 * option or "optimal", the lower bound is the optimum, if that was found. */
puzzlesolve_answer* puzzlesolve_verify(puzzlesolve_solver* solver, puzzlesolve_query* query,
                                       const char* moves);
/* Random puzzles, for an operand such as "4x4" and options such as "count", "seed" and "distance".
 * Its text is "boards", a line each. */
puzzlesolve_answer* puzzlesolve_generate(puzzlesolve_solver* solver, puzzlesolve_query* query);
void puzzlesolve_answer_free(puzzlesolve_answer* answer);

/* Text that these return lasts as long as the answer. */
puzzlesolve_status puzzlesolve_answer_status(const puzzlesolve_answer* answer);
/* Why there is no solution; else "". */
const char* puzzlesolve_answer_message(const puzzlesolve_answer* answer);
size_t puzzlesolve_answer_length(const puzzlesolve_answer* answer);
/* "U", "R3", "fill 1" or "+4"; NULL past the last. */
const char* puzzlesolve_answer_move(const puzzlesolve_answer* answer, size_t index);
/* Of those generated, as the option "board" takes it; NULL past the last. */
const char* puzzlesolve_answer_board(const puzzlesolve_answer* answer, size_t index);
int puzzlesolve_answer_optimal(const puzzlesolve_answer* answer);
int64_t puzzlesolve_answer_cost(const puzzlesolve_answer* answer);
int64_t puzzlesolve_answer_lower_bound(const puzzlesolve_answer* answer);
/* As --format prints it: "steps", "moves", "json", "csv" or "html"; or "notes", a line each. NULL
 * for another name, and after an error. */
const char* puzzlesolve_answer_text(puzzlesolve_answer* answer, const char* format);

#ifdef __cplusplus
}
#endif

#endif
