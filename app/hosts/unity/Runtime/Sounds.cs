using System;
using UnityEngine;
using UnityEngine.Audio;

namespace Sandsweep
{
    /// <summary>The clips that a view plays. Any may be left empty. The package's own are in its Sounds folder.</summary>
    [Serializable]
    public sealed class Sounds
    {
        public AudioMixerGroup output;
        [Tooltip("Plays while a tool moves, at the level and pitch that the dig gives.")]
        public AudioClip loop;
        [Tooltip("Optional. Each takes the place of the loop on one stratum, bottom first.")]
        public AudioClip[] materialLoops = new AudioClip[0];
        public AudioClip scrape, crack, prizeTouch, glimpse, recognised, complete;

        internal AudioClip LoopFor(int material)
        {
            AudioClip own = material >= 1 && material <= materialLoops.Length ? materialLoops[material - 1] : null;
            return own != null ? own : loop;
        }

        internal AudioClip ClipFor(CueKind kind)
        {
            switch (kind)
            {
                case CueKind.Scrape: return scrape;
                case CueKind.Crack: return crack;
                case CueKind.PrizeTouch: return prizeTouch;
                case CueKind.Glimpse: return glimpse;
                case CueKind.Recognised: return recognised;
                case CueKind.Complete: return complete;
                default: return null;
            }
        }
    }
}
