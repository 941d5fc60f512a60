using System;
using System.Collections.Generic;
using UnityEngine;

namespace Sandsweep
{
    /// <summary>Plays a view's loops and clips, on AudioSources that it makes as they are needed.</summary>
    sealed class Speaker : IDisposable
    {
        const int MostVoices = 12;
        const float CrossfadeSeconds = 0.08f, Silent = 0.001f;

        sealed class Loop
        {
            public AudioSource source;
            public float share;
        }

        readonly Transform parent;
        readonly List<Loop> loops = new List<Loop>();
        // A source has one pitch, so each clip needs its own. The one that started longest ago is first.
        readonly List<AudioSource> voices = new List<AudioSource>();
        GameObject holder;

        public Speaker(Transform view) { parent = view; }

        public void Play(Sounds sounds, Cue cue)
        {
            AudioClip clip = sounds.ClipFor(cue.Kind);
            if (clip == null) return;
            AudioSource voice = voices.Find(each => !each.isPlaying);
            if (voice == null) voice = voices.Count < MostVoices ? NewSource() : voices[0];
            voices.Remove(voice);
            voices.Add(voice);
            voice.clip = clip;
            Tune(voice, sounds, cue.Strength, cue.Pitch);
            voice.Play();
        }

        /// <summary>The loop of the material under the tool fades in over the others.</summary>
        public void Follow(Sounds sounds, Signals now, float seconds)
        {
            AudioClip wanted = sounds.LoopFor(now.Material);
            bool found = wanted == null;
            foreach (Loop loop in loops) found |= loop.source.clip == wanted;
            if (!found)
            {
                AudioSource source = NewSource();
                source.clip = wanted;
                source.loop = true;
                loops.Add(new Loop { source = source });
            }
            foreach (Loop loop in loops)
            {
                loop.share = Mathf.MoveTowards(loop.share, loop.source.clip == wanted ? 1 : 0, seconds / CrossfadeSeconds);
                Tune(loop.source, sounds, now.LoopLevel * Math.Sqrt(loop.share), now.LoopPitch);
                if (loop.source.volume <= Silent) loop.source.Stop();
                else if (!loop.source.isPlaying) loop.source.Play();
            }
        }

        public void Hush()
        {
            // The holder may have been destroyed before the view.
            if (holder == null) return;
            foreach (Loop loop in loops) loop.source.Stop();
            foreach (AudioSource voice in voices) voice.Stop();
        }

        public void Dispose()
        {
            if (holder != null) UnityEngine.Object.Destroy(holder);
        }

        AudioSource NewSource()
        {
            if (holder == null)
            {
                holder = new GameObject("Sounds");
                holder.transform.SetParent(parent, false);
            }
            var source = holder.AddComponent<AudioSource>();
            source.playOnAwake = false;
            source.spatialBlend = 0;
            return source;
        }

        static void Tune(AudioSource source, Sounds sounds, double gain, double pitch)
        {
            source.volume = (float)gain;
            source.pitch = (float)pitch;
            source.outputAudioMixerGroup = sounds.output;
        }
    }
}
