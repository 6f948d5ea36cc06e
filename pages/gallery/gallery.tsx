import { movies, type SiteMovie } from "virtual:exitframe/site";
import { type JSX, render } from "preact";
import { isRuleGame, pagesOf, RULE_GAME_CONTROLS } from "./catalogue.ts";
import { DirectorDrop } from "./drop.tsx";
import { MovieView, type Still } from "./movie-view.tsx";
import "./gallery.css";

const AT_REST: Still = { at: 400 };
const IN_PLAY: Still = { at: 2000, inputs: [{ t: 0, kind: "key", key: "space" }] };

function Card({ movie }: { readonly movie: SiteMovie }): JSX.Element {
  return (
    <li class="card">
      <MovieView load={movie.load} still={isRuleGame(movie) ? IN_PLAY : AT_REST} />
      <h3>
        <a href={pagesOf(movie).Play}>{movie.title}</a>
      </h3>
      <p>{movie.description}</p>
      <div class="links">
        {Object.entries(pagesOf(movie)).map(([text, address]) => (
          <a key={text} href={address} aria-label={`${text} ${movie.title}`}>
            {text}
          </a>
        ))}
      </div>
    </li>
  );
}

function Cards({ movies }: { readonly movies: readonly SiteMovie[] }): JSX.Element {
  return (
    <ul class="cards">
      {movies.map((movie) => (
        <Card key={movie.name} movie={movie} />
      ))}
    </ul>
  );
}

function Gallery(): JSX.Element {
  const simon = movies.find(({ name }) => name === "simon") as SiteMovie;
  return (
    <main>
      <section class="hero">
        <header>
          <h1>exitframe</h1>
          <p>Director's score, cast and behaviours, on the web.</p>
        </header>
        <MovieView load={simon.load} options={{ keys: "page" }} />
        <div class="about">
          <h2>{simon.title}</h2>
          <p>{simon.description}</p>
          <a class="button" href="study.html?movie=simon">
            Study how it works
          </a>
          <p class="lessons">
            <a href="study.html?movie=pairs">Pairs</a> and <a href="study.html?movie=bricks">Bricks</a> have lessons
            too.
          </p>
        </div>
      </section>
      <h2>Open a Director movie</h2>
      <DirectorDrop />
      <h2>More movies</h2>
      <Cards movies={movies.filter((movie) => movie !== simon && !isRuleGame(movie))} />
      <h2>Rule games</h2>
      <p>
        Each is a page of cellular-automaton rules, in the format of ABA Games' consomaton-game-lib.{" "}
        <a href="rules.html?new">Write your own</a> with the <a href="tutorial.html">tutorial</a>, or open your drafts
        and published links in the <a href="rules.html">editor</a>. {RULE_GAME_CONTROLS}
      </p>
      <Cards movies={movies.filter(isRuleGame)} />
    </main>
  );
}

render(<Gallery />, document.body);
