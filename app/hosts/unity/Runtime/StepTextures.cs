using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using UnityEngine;
using UnityEngine.Experimental.Rendering;

namespace Sandsweep
{
    /// <summary>The textures of one player's steps.</summary>
    sealed unsafe class StepTextures : IDisposable
    {
        // Unity uploads only whole textures, so each that the CPU fills has a copy here.
        sealed class Uploaded
        {
            public byte[] texels;
            public int rowBytes;
            public bool stale;
        }

        // Unity makes a Texture2D only in a format that it can sample, which an integer one may not be. So that one is
        // two texels of RGBA8 each, as the generated shaders know.
        static readonly GraphicsFormat[] Formats =
        {
            GraphicsFormat.R8G8B8A8_UNorm, GraphicsFormat.R8G8_UNorm, GraphicsFormat.R8_UNorm, GraphicsFormat.R16G16B16A16_SFloat,
            GraphicsFormat.R32_UInt, GraphicsFormat.R8G8B8A8_UNorm, GraphicsFormat.R32G32B32A32_UInt, GraphicsFormat.None
        };
        static readonly int[] TexelBytes = { 4, 2, 1, 8, 4, 8, 16, 2 };

        readonly Dictionary<int, Texture> textures = new Dictionary<int, Texture>();
        readonly Dictionary<int, Uploaded> uploaded = new Dictionary<int, Uploaded>();

        /// <summary>Whether the system has thrown a target's pixels away, as it may when the app is in the background.</summary>
        public bool Lost
        {
            get
            {
                foreach (Texture texture in textures.Values)
                    if (texture is RenderTexture && !((RenderTexture)texture).IsCreated()) return true;
                return false;
            }
        }

        public RenderTexture Target(int name) => (RenderTexture)textures[name];

        public void Create(Step step)
        {
            int width = step.Rect.Width, height = step.Rect.Height;
            GraphicsFormat format = Formats[(int)step.Format];
            if ((step.Flags & Step.CreateTarget) == 0)
            {
                int rowBytes = width * TexelBytes[(int)step.Format];
                uploaded[step.Textures[0]] = new Uploaded { texels = new byte[rowBytes * height], rowBytes = rowBytes };
                Keep(step, new Texture2D(step.Format == StepFormat.Rgba16UI ? 2 * width : width, height, format, TextureCreationFlags.None));
                return;
            }
            var target = new RenderTexture(width, height, format, step.Format == StepFormat.Depth16 ? GraphicsFormat.D16_UNorm : GraphicsFormat.None)
            {
                useMipMap = (step.Flags & Step.CreateMipmaps) != 0, autoGenerateMips = false
            };
            Keep(step, target);
            if (!target.Create()) throw new SandsweepException(Result.GlFailed, "this GPU cannot draw into a texture of " + step.Format);
        }

        public void Delete(int name)
        {
            UnityEngine.Object.Destroy(textures[name]);
            textures.Remove(name);
            uploaded.Remove(name);
        }

        public void Upload(Step step, IntPtr bytes)
        {
            Area area = step.Rect;
            Uploaded copy;
            if (!uploaded.TryGetValue(step.Textures[0], out copy))
            {
                // A picture, which is a target for the sake of its mipmaps, and comes whole.
                var whole = new Texture2D(area.Width, area.Height, Formats[(int)step.Format], TextureCreationFlags.None);
                whole.LoadRawTextureData(bytes + step.Bytes.Offset, step.Bytes.Size);
                whole.Apply(false);
                Graphics.Blit(whole, Target(step.Textures[0]));
                UnityEngine.Object.Destroy(whole);
                return;
            }
            int texel = TexelBytes[(int)step.Format], row = area.Width * texel;
            for (int y = 0; y < area.Height; ++y)
                Marshal.Copy(bytes + step.Bytes.Offset + y * row, copy.texels, (area.Top + y) * copy.rowBytes + area.Left * texel, row);
            copy.stale = true;
        }

        /// <summary>Up to date, and set to be sampled in that way.</summary>
        public Texture ForReading(int name, Sampling how)
        {
            Texture texture = textures[name];
            Uploaded copy;
            if (uploaded.TryGetValue(name, out copy) && copy.stale)
            {
                ((Texture2D)texture).LoadRawTextureData(copy.texels);
                ((Texture2D)texture).Apply(false);
                copy.stale = false;
            }
            texture.filterMode = (how & Sampling.Nearest) != 0 ? FilterMode.Point : (how & Sampling.Mipmaps) != 0 ? FilterMode.Trilinear : FilterMode.Bilinear;
            texture.wrapMode = (how & Sampling.Repeat) != 0 ? TextureWrapMode.Repeat : TextureWrapMode.Clamp;
            return texture;
        }

        public void Dispose()
        {
            foreach (Texture texture in textures.Values) UnityEngine.Object.Destroy(texture);
            textures.Clear();
            uploaded.Clear();
        }

        void Keep(Step step, Texture texture)
        {
            texture.hideFlags = HideFlags.HideAndDontSave;
            texture.anisoLevel = 0;  // Or the project's quality settings could force it on.
            textures[step.Textures[0]] = texture;
        }
    }
}
