import { Board } from '@arrow-exodus/board/react';
import { decode } from '@arrow-exodus/codec';
import { Game, type Move, type Tap } from '@arrow-exodus/core';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';

const level = decode('AEX1:gJiDp6LrS627ScjSt0lrS6LpiTKk1Kt28yKYXGazcYA0l3Ow');

function App() {
  const [{ game, tap }, show] = useState<{ game: Game; tap?: Tap }>({ game: new Game(level) });
  const play = (move: Move) => show({ game, tap: game.tap(move) });
  return (
    <>
      <Board level={level} state={game.state} tap={tap} onTap={play} onTurn={play} />
      <p role="status">{game.status === 'won' ? 'Cleared!' : `Lives: ${game.lives}`}</p>
      <button type="button" onClick={() => show({ game: new Game(level) })}>
        Restart
      </button>
    </>
  );
}

createRoot(document.querySelector('main') as HTMLElement).render(<App />);
